import { type Animation, type Capture, TO_MMD } from '../../../formats/capture/capture.ts';
import type { Clip } from '../../document/clip.ts';
import { type Track, trackId } from '../../document/track.ts';
import { mix } from '../../math/numbers.ts';
import { MIKU, proportionsOf } from '../../playback/body/proportions.ts';
import { reduceClip } from '../../tools/reduce/reduce-clip.ts';
import { morphTracks } from './faces.ts';
import { type FollowedBody, followBody, gazeTracks } from './follow-body.ts';
import { withContacts } from './performer-contacts.ts';
import type { Mapping } from './roles.ts';
import { copyMotion } from './same-skeleton.ts';
import { bodyTest, type Target } from './target.ts';

/** The furthest that key reduction may move a bone: on a body of Miku's size, and on the file's own skeleton. */
const TOLERANCE = { followed: 0.02, copied: 0.005 } as const;
/** The progress after following the performer, and after keeping its contacts. Key reduction takes the rest. */
const [FOLLOWING, TOUCHING] = [0.2, 0.45];

export function clipOfTracks(name: string, tracks: readonly Track[]): Clip {
  return { name, tracks: new Map(tracks.map((track) => [trackId(track.kind, track.name), track])) };
}

export interface RetargetOptions {
  readonly name: string;
  readonly mapping: Mapping;
  /** Moves a motion that starts far from the origin to start there. */
  readonly centre: boolean;
  /** False leaves the arms at the performer's angles, whatever the hands then touch. */
  readonly contacts?: boolean;
  readonly progress?: (fraction: number) => void;
}

/** Converts one animation to reduced keys. `matrix` maps the rest of the file's scene into the model's space. */
export function retarget(
  capture: Capture,
  animation: Animation,
  { model, twin }: Target,
  { name, mapping, centre, contacts = true, progress }: RetargetOptions,
): { clip: Clip; matrix: Float64Array } {
  const report = (fraction: number): void => progress?.(fraction * FOLLOWING);
  let body: FollowedBody;
  if (!bodyTest(capture, { twin }, mapping)(animation))
    body = { tracks: gazeTracks(capture, animation, model), matrix: TO_MMD };
  else if (twin) body = { tracks: copyMotion(capture, animation, model, twin, report), matrix: TO_MMD };
  else body = followBody(capture, animation, model, { mapping, centre }, report);
  const ownMesh = twin && capture.nodes[twin.top + 1]?.mmd ? new Set([twin.end]) : undefined;
  const dense = clipOfTracks(name, body.tracks.concat(morphTracks(capture, animation, model, ownMesh)));
  const touching =
    contacts && body.performer
      ? withContacts(dense, model, body.performer, (fraction) => progress?.(mix(FOLLOWING, TOUCHING, fraction)))
      : dense;
  const { clip } = reduceClip(touching, model, {
    tolerance: twin ? TOLERANCE.copied : (TOLERANCE.followed * proportionsOf(model).hipHeight) / MIKU.hipHeight,
    progress: (fraction) => progress?.(mix(TOUCHING, 1, fraction)),
  });
  return { clip, matrix: body.matrix };
}
