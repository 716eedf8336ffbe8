import * as z from 'zod/mini';
import { viewKeys } from '../../../document/columns.ts';
import type { MapPatch, Patch, TrackPatch } from '../../../document/patch.ts';
import { indexParam } from '../../../document/schemas.ts';
import { CHUNK_KEYS } from '../../../document/track.ts';
import { TRACK_LAYOUTS } from '../../../document/track-kinds.ts';
import { CLIP, invalid, KEYS, METADATA, TRACK } from '../schema.ts';
import { checkKeys, storeKeys } from '../stored-keys.ts';
import { restoreMetadata, storeMetadata } from '../stored-metadata.ts';

const ids = z.optional(z.array(z.string()));

/** A part is a new chunk's key count, or a run of reused chunks. Later patches rely on these chunk boundaries. */
const TRACK_PATCH = z.extend(TRACK, {
  parts: z.array(z.union([indexParam.check(z.minimum(1), z.maximum(CHUNK_KEYS)), z.tuple([indexParam, indexParam])])),
  keys: KEYS,
});
const CLIP_PATCH = z.extend(CLIP, { tracks: z.object({ changed: z.array(z.tuple([z.string(), TRACK_PATCH])), ids }) });

export const STORED_PATCH = z.object({
  head: z.optional(METADATA),
  clips: z.object({ changed: z.array(z.tuple([z.string(), CLIP_PATCH])), ids }),
});

function mapChanges<From, To>(patch: MapPatch<string, From>, map: (change: From) => To): MapPatch<string, To> {
  return { ...patch, changed: patch.changed.map(([id, change]) => [id, map(change)]) };
}

function storeTrack({ chunks, ...track }: TrackPatch): unknown {
  const parts = chunks.map((part) => ('frames' in part ? part.frames.length : part));
  return { ...track, parts, keys: storeKeys(chunks.filter((part) => 'frames' in part)) };
}

function restoreTrack({ parts, keys, ...track }: z.infer<typeof TRACK_PATCH>): TrackPatch {
  checkKeys(track.name, track.kind, keys);
  let end = 0;
  let keptEnd = 0;
  const chunks = parts.map((part) => {
    if (typeof part !== 'number') {
      if (part[0] < keptEnd) throw invalid('track', track.name);
      keptEnd = part[0] + part[1];
      return part;
    }
    end += part;
    return viewKeys(TRACK_LAYOUTS[track.kind], keys, end - part, end);
  });
  if (end !== keys.frames.length) throw invalid('track', track.name);
  return { ...track, chunks };
}

export function storePatch({ metadata, clips }: Patch): unknown {
  return {
    head: metadata && storeMetadata(metadata),
    clips: mapChanges(clips, (clip) => ({ ...clip, tracks: mapChanges(clip.tracks, storeTrack) })),
  };
}

export function restorePatch({ head, clips }: z.infer<typeof STORED_PATCH>): Patch {
  return {
    metadata: head && restoreMetadata(head),
    clips: mapChanges(clips, (clip) => ({ ...clip, tracks: mapChanges(clip.tracks, restoreTrack) })),
  };
}
