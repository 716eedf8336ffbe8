import type { CameraState } from '../../../document/scene-state.ts';
import type { SubjectPart } from '../../../document/shot-facts.ts';
import type { Track } from '../../../document/track.ts';
import { quantile } from '../../../math/numbers.ts';
import { blurred, framesOf } from '../../../math/signals.ts';
import { ORIGIN } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { halfTangent } from '../../../playback/sampling/scene-keys.ts';
import type { Filmed } from './compose.ts';
import { EYE_CLEARANCE, framedView } from './framing.ts';
import { halfOf, withEyeAbove } from './lens.ts';
import { keysForViews, withoutCuts } from './rekey.ts';
import { boxAround, isDetail, spotsOf } from './spots.ts';
import { type PicturePlace, trackSubject } from './track-subject.ts';

/** How far a tracking shot's keys may stray from its path, as a fraction of the picture's height. */
const TOLERANCE = 0.035;

/** One frame of a shot, described by how it shows its subject. */
export interface Composition extends Pick<CameraState, 'rotation' | 'fov'> {
  /** The picture's height, as a multiple of the usual one for the subject. */
  readonly scale: number;
  readonly place: PicturePlace;
}

const viewOf = ({ rotation, fov }: Pick<Composition, 'rotation' | 'fov'>, half: number): CameraState => ({
  rotation,
  fov,
  target: ORIGIN,
  distance: -half / halfTangent(fov),
  orthographic: false,
});

/** Half the picture's height for a subject. Hands or feet that part widely for a moment do not widen the whole shot. */
export function usualHalf(
  { dancers, range, aspect }: Filmed,
  part: SubjectPart,
  anglesAt: (step: number) => Pick<Composition, 'rotation' | 'fov'>,
): number {
  const halfAt = (frame: number): number =>
    halfOf(framedView(dancers, frame, { part, place: 'centre' }, aspect, viewOf(anglesAt(frame - range[0]), 1)));
  return quantile(framesOf(range, halfAt, dancers[0].step > 1 ? dancers[0].step : 3), 0.85);
}

/** The camera starts to back off this many frames before an insert's hands or feet part, and returns as long after. */
const NOTICE = 14;

/** The planned half heights of an insert, raised smoothly wherever its hands, feet or dancers would not all fit. */
function roomyHalves({ dancers, range, aspect }: Filmed, part: SubjectPart, planned: readonly CameraState[]): number[] {
  const lacks = planned.map((view, step) => {
    const spots = isDetail(part) ? spotsOf(dancers, part, range[0] + step) : [];
    const { reach } = spots.length > 1 ? boxAround(spots, cameraFrame(view)) : { reach: ORIGIN };
    return Math.max(0, 1.1 * Math.max(reach[1], reach[0] / aspect) - halfOf(view));
  });
  const held = lacks.map((_, step) => Math.max(...lacks.slice(Math.max(0, step - NOTICE), step + NOTICE + 1)));
  return Array.from(blurred(held, NOTICE / 2), (more, step) => halfOf(planned[step]) + more);
}

/** A shot's keys, from frame 0. The camera tracks the subject as little as keeps it near its place in the picture. */
export function trackingKeys(filmed: Filmed, part: SubjectPart, compositionAt: (step: number) => Composition): Track {
  const { dancers, range, aspect } = filmed;
  const compositions = framesOf([0, range[1] - range[0]], compositionAt);
  const half = usualHalf(filmed, part, (step) => compositions[step]);
  const planned = compositions.map((each) => viewOf(each, each.scale * half));
  const tracked = trackSubject(
    roomyHalves(filmed, part, planned).map((roomy, step) => viewOf(compositions[step], roomy)),
    aspect,
    (step) => spotsOf(dancers, part, range[0] + step),
    (step) => compositions[step].place,
  );
  const floor = EYE_CLEARANCE * dancers[0].proxy.height;
  // The tolerance never counts a picture as smaller than a close-up, which is twice the size of the eyes.
  const keys = keysForViews(
    tracked.map((view) => withEyeAbove(view, floor + 2 * TOLERANCE * half)),
    part === 'eyes' ? TOLERANCE / 2 : TOLERANCE,
  );
  return withoutCuts(keys);
}
