import * as z from 'zod/mini';
import { putKey } from '../../document/change-keys.ts';
import type { Key } from '../../document/columns.ts';
import { keyAt } from '../../document/find-keys.ts';
import { clipOf } from '../../document/project.ts';
import { frameParam, kindParam, valueParam } from '../../document/schemas.ts';
import { selectKey } from '../../document/selection.ts';
import { emptyTrack, type Track, trackId } from '../../document/track.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import { cameraOfKey, keyOfCamera, withWholeFov } from '../../playback/sampling/scene-keys.ts';
import { defineEasedEdit } from '../edit/ease-edits.ts';
import { ofKey } from '../edit/footprint.ts';
import { withFirstSwitch } from '../edit/rekeying.ts';
import { withTrackChanges } from '../edit/selected-keys.ts';

/** The key at the frame, or a new one with straight curves that keeps what the frame shows. */
export function keyFor(track: Track, frame: number): Key {
  const existing = keyAt(track, frame);
  if (existing) return existing;
  const sampled = sampleKey(track, frame);
  return track.kind === 'camera' ? keyOfCamera(frame, withWholeFov(cameraOfKey(sampled))) : sampled;
}

const params = z.object({
  clip: z.string(),
  kind: kindParam,
  name: z.optional(z.string()),
  /** Needed only for a track whose id is not its kind and name. */
  id: z.optional(z.string()),
  frame: frameParam,
  /** By index in the key's values. Omitted entries keep their exact bits. */
  values: z.optional(z.readonly(z.array(z.optional(valueParam)))),
  flags: z.optional(z.readonly(z.array(z.optional(z.int().check(z.minimum(0), z.maximum(255)))))),
});

/** Sets one key and selects it. A key that is already there keeps its curves. */
export const setKey = defineEasedEdit({
  id: 'keys.set',
  label: 'Set key',
  params,
  inTimeline: true,
  aim: (_, { kind, frame }) => (kind === 'camera' ? [frame, frame] : undefined),
  footprint({ project }, { clip, kind, name, frame, id = trackId(kind, name) }, models) {
    const track = clipOf(project, clip).tracks.get(id) ?? emptyTrack(kind, name);
    return ofKey(project, models, { clip, id, track }, frame);
  },
  run({ project }, { clip, kind, name, frame, values, flags, ...given }) {
    const id = given.id ?? trackId(kind, name);
    const before = clipOf(project, clip).tracks.get(id) ?? emptyTrack(kind, name);
    const key = keyFor(before, frame);
    const track = putKey(kind === 'ik' || kind === 'visibility' ? withFirstSwitch(before) : before, {
      ...key,
      values: Array.from(key.values, (value, index) => values?.[index] ?? value),
      flags: Array.from(key.flags ?? [], (flag, index) => flags?.[index] ?? flag),
    });
    return { project: withTrackChanges(project, [{ clip, id, track }]), selection: selectKey(clip, id, frame) };
  },
});
