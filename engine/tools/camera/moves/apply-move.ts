import type { Vec3 } from '../../../../formats/base/vectors.ts';
import { type CameraMove, type Move, SHAKE_RATE } from '../../../document/camera-moves.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import type { SubjectPart } from '../../../document/shot-facts.ts';
import type { Track } from '../../../document/track.ts';
import { clamp, median, mix } from '../../../math/numbers.ts';
import { framesOf } from '../../../math/signals.ts';
import { add, between, minus } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { sampleKey } from '../../../playback/sampling/sample-track.ts';
import { cameraOfKey, halfTangent } from '../../../playback/sampling/scene-keys.ts';
import type { Filmed } from '../framing/compose.ts';
import { framedView } from '../framing/framing.ts';
import { halfOf, lensOf, see, withEyeAbove } from '../framing/lens.ts';
import { keysForViews } from '../framing/rekey.ts';
import { focusOf, middleOf, spotsOf } from '../framing/spots.ts';
import { envelopeOf, shareAt } from './envelope.ts';
import { followedPath } from './follow.ts';
import { keyMove } from './key-move.ts';
import { movedView, pivotOf, shaker } from './moves.ts';

/** A shot as its moves see it. */
export interface MovedShot extends Filmed {
  readonly part?: SubjectPart;
  /** The position of the bone that the camera follows, on each frame of the shot. */
  readonly carried: readonly Vec3[];
}

/** A move keeps the eye this far above the floor, unless the shot was lower already. */
const FLOOR = 0.5;
/** Factors on the tolerance of the keys. A whip is too fast to judge, and a standing camera must not wander. */
const SLACK: Partial<Record<Move, number>> = { whip: Infinity, whipIn: Infinity, pan: 1, tilt: 1, dollyZoom: 1 };
const USUAL_SLACK = 2.5;

/** Frames over which a reveal's path is smoothed, so that it follows the dancer but not each step. */
const REVEAL_CALM = 12;
/** How far off centre a reveal may rise, as a fraction of half the picture's width. */
const REVEAL_ASIDE = 0.5;

type Mover = (view: CameraState, share: number, step: number) => CameraState;

/** Starts on the feet and ends on the face, in the shot's own framing if that is close enough to be about the face. */
function revealer({ dancers, range, aspect, part }: MovedShot, views: readonly CameraState[], amount: number): Mover {
  if (dancers.length === 0) return (view) => view;
  const sideways = (frame: number): number => {
    const lens = lensOf(views[frame - range[0]], aspect);
    return see(lens, middleOf(dancers, focusOf(part), frame, lens)).x;
  };
  // The reveal rises where the shot has its subject, between left and right.
  const across = part ? clamp(median(framesOf(range, sideways, dancers[0].step)), -REVEAL_ASIDE, REVEAL_ASIDE) : 0;
  const following = (wanted: SubjectPart): CameraState[] => {
    const framed = views.map((view, step) =>
      framedView(dancers, range[0] + step, { part: wanted, place: 'centre' }, aspect, view),
    );
    const half = median(framed.map(halfOf));
    const targets = followedPath(
      framed.map(({ target }) => target),
      { deadZone: 0, smoothing: REVEAL_CALM, lookAhead: 0 },
    );
    return views.map((view, step) => ({
      ...view,
      target: add(targets[step], cameraFrame(view).right, -across * half * aspect),
      distance: -half / halfTangent(view.fov),
    }));
  };
  const isClose = part === 'eyes' || part === 'face' || part === 'bust' || part === 'waist';
  const [feet, face] = [following('feet'), isClose ? views : following('bust')];
  return (view, share, step) => ({
    ...view,
    target: between(face[step].target, feet[step].target, (share * amount) / 100),
    distance: mix(face[step].distance, feet[step].distance, (share * amount) / 100),
  });
}

function pivotIn({ dancers, range, aspect, part }: MovedShot, views: readonly CameraState[]): Vec3 {
  const sighting = (frame: number): Parameters<typeof pivotOf>[0][number] => ({
    lens: lensOf(views[frame - range[0]], aspect),
    points: part ? spotsOf(dancers, focusOf(part), frame).map(({ at }) => at) : [],
  });
  return pivotOf(framesOf(range, sighting, dancers[0]?.step ?? views.length));
}

/** A shot's keys, which start at frame 0, with one move added to whatever they do already. */
export function applyMove(shot: MovedShot, track: Track, given: CameraMove): Track {
  const { move, amount } = given;
  const keyed = shot.carried.map((_, step) => cameraOfKey(sampleKey(track, step)));
  if (move === 'shake') {
    const shake = shaker(given.seed ?? 1, amount, given.rate ?? SHAKE_RATE.usual);
    return keysForViews(keyed.map(shake), amount / 800);
  }
  const views = keyed.map((view, step) => ({ ...view, target: add(view.target, shot.carried[step]) }));
  const [envelope, pivot] = [envelopeOf(given, shot.range), pivotIn(shot, views)];
  const mover: Mover =
    move === 'reveal'
      ? revealer(shot, views, amount)
      : (view, share) => (share === 0 ? view : movedView(view, move, amount * share, pivot, shot.aspect));
  const wanted = views.map((view, step) => {
    const { eye } = cameraFrame(view);
    const moved = mover(view, shareAt(envelope, step), step);
    const kept = eye[1] < 0 ? moved : withEyeAbove(moved, Math.min(FLOOR, 0.99 * eye[1]));
    return { ...kept, target: add(keyed[step].target, minus(kept.target, view.target)) };
  });
  return keyMove(track, envelope, wanted, SLACK[move] ?? USUAL_SLACK);
}
