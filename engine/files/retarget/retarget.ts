import { type Animation, type Capture, TO_MMD } from '../../../formats/capture/capture.ts';
import type { Clip } from '../../document/clip.ts';
import { type Track, trackId } from '../../document/track.ts';
import { MIKU, proportionsOf } from '../../playback/body/proportions.ts';
import { reduceClip } from '../../tools/reduce/reduce-clip.ts';
import { morphTracks } from './faces.ts';
import { followBody, gazeTracks } from './follow-body.ts';
import type { Mapping } from './roles.ts';
import { copyMotion } from './same-skeleton.ts';
import { bodyTest, type Target } from './target.ts';

/** The furthest that key reduction may move a bone: on a body of Miku's size, and on the file's own skeleton. */
const TOLERANCE = { followed: 0.02, copied: 0.005 } as const;
/** The fraction of a clip's progress that retargeting takes. Key reduction takes the rest. */
const FOLLOWING = 0.25;

export function clipOfTracks(name: string, tracks: readonly Track[]): Clip {
  return { name, tracks: new Map(tracks.map((track) => [trackId(track.kind, track.name), track])) };
}

export interface RetargetOptions {
  readonly name: string;
  readonly mapping: Mapping;
  /** Moves a motion that starts far from the origin to start there. */
  readonly centre: boolean;
  readonly progress?: (fraction: number) => void;
}

/** Converts one animation to reduced keys. `matrix` maps the rest of the file's scene into the model's space. */
export function retarget(
  capture: Capture,
  animation: Animation,
  { model, twin }: Target,
  { name, mapping, centre, progress }: RetargetOptions,
): { clip: Clip; matrix: Float64Array } {
  const report = (fraction: number): void => progress?.(fraction * FOLLOWING);
  let body: { tracks: Track[]; matrix: Float64Array } = { tracks: [], matrix: TO_MMD };
  if (!bodyTest(capture, { twin }, mapping)(animation)) body.tracks = gazeTracks(capture, animation, model);
  else if (twin) body.tracks = copyMotion(capture, animation, model, twin, report);
  else body = followBody(capture, animation, model, { mapping, centre }, report);
  const ownMesh = twin && capture.nodes[twin.top + 1]?.mmd ? new Set([twin.end]) : undefined;
  const { clip } = reduceClip(
    clipOfTracks(name, body.tracks.concat(morphTracks(capture, animation, model, ownMesh))),
    model,
    {
      tolerance: twin ? TOLERANCE.copied : (TOLERANCE.followed * proportionsOf(model).hipHeight) / MIKU.hipHeight,
      progress: (fraction) => progress?.(FOLLOWING + fraction * (1 - FOLLOWING)),
    },
  );
  return { clip, matrix: body.matrix };
}
