import type * as z from 'zod/mini';
import { STRAIGHT_CURVE } from '../../../../formats/vmd/vmd.ts';
import type { Project } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import { type CameraState, DEFAULT_CAMERA, FOV_RANGE } from '../../../document/scene-state.ts';
import type { Place, ShotSize } from '../../../document/shot-facts.ts';
import type { Track } from '../../../document/track.ts';
import { clamp, median } from '../../../math/numbers.ts';
import { framesOf } from '../../../math/signals.ts';
import { add, dot, inAxes, minus, ORIGIN } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { halfTangent } from '../../../playback/sampling/scene-keys.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import type { Shot } from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { defineEdit } from '../../edit/define-edit.ts';
import { withViews } from '../fit/fit-shot.ts';
import { fitFor } from '../fit/shot-fit.ts';
import { anglesFor } from '../framing/angles.ts';
import { withClearSide } from '../framing/clear-side.ts';
import { composeShot, type Filmed, lensesOf } from '../framing/compose.ts';
import { headShown, isInsideBody, isUnderFloor } from '../framing/faults.ts';
import { acrossFor, EYE_CLEARANCE, framedView, riseOf } from '../framing/framing.ts';
import { aspectOf, halfOf, type Lens, lensOf, MIN_DISTANCE, scaledAbout, see, withEyeAbove } from '../framing/lens.ts';
import { lostSubject } from '../framing/lost-frames.ts';
import { isShown, partAt } from '../framing/performance.ts';
import { heightAtTarget, keysForViews } from '../framing/rekey.ts';
import { pictureHeight } from '../framing/sizes.ts';
import { isDetail, middleOf } from '../framing/spots.ts';
import { trackingKeys } from '../framing/tracking-shot.ts';
import { done, findShot } from '../takes/shot-row.ts';
import { takeOf } from '../takes/takes.ts';
import { followedPath } from './follow.ts';
import { castFor, framingParams } from './frame-dancers.ts';
import { orbitAbout } from './moves.ts';
import { reshot, THROUGH_SHOT } from './reshoot.ts';
import { underMoves } from './restack.ts';

/** The dancers' facing is averaged over this many frames on each side of the playhead. */
const FACING_FRAMES = 45;
/** How far the keys may stray from the wanted views, as a fraction of the picture's height. */
const TOLERANCE = 0.008;
/** Factors on a moving shot's distance, tried in turn until the dancers stay in the picture. */
const PULLS = [1, 1.1, 1.2, 1.35];

/** Returns a function that transfers a shot's move: a view relative to `now` becomes one relative to `framed`. */
function carriedOnto(now: CameraState, framed: CameraState, scale: number): (view: CameraState) => CameraState {
  const [from, to] = [cameraFrame(now), cameraFrame(framed)];
  return (view) => {
    const way = minus(view.target, now.target);
    const target = (['right', 'up', 'forward'] as const).reduce(
      (sum, axis) => add(sum, to[axis], scale * dot(way, from[axis])),
      framed.target,
    );
    return {
      target,
      rotation: add(framed.rotation, minus(view.rotation, now.rotation)),
      distance: framed.distance + scale * (view.distance - now.distance),
      fov: clamp((view.fov * framed.fov) / now.fov, FOV_RANGE.min, FOV_RANGE.max),
      orthographic: false,
    };
  };
}

/** Keys that track the dancers as little as possible, with the rotation, push and zoom of the shot's move added. */
function followingKeys(
  filmed: Filmed,
  size: ShotSize,
  place: Place,
  angled: CameraState,
  moved: readonly CameraState[] | undefined,
): Track {
  const { dancers, range, aspect } = filmed;
  const framing = { part: size, place };
  const needed = framesOf(range, (at) => framedView(dancers, at, framing, aspect, angled), 10);
  const usual = Math.max(pictureHeight(dancers[0].proxy, size), median(needed.map(heightAtTarget)));
  const setup = {
    height: usual,
    rotation: angled.rotation,
    fov: angled.fov,
    across: acrossFor(place, dancers.length, aspect),
  };
  const plan = {
    from: setup,
    to: setup,
    easing: STRAIGHT_CURVE,
    feet: size === 'full' || size === 'wide',
    headroom: 0.04,
  };
  const { track, lenses } = composeShot(plan, filmed);
  if (!moved) return track;
  const heads = followedPath(
    lenses.map((_, step) =>
      dancers.reduce((sum, dancer) => add(sum, partAt(dancer, 'head', range[0] + step), 1 / dancers.length), ORIGIN),
    ),
    { deadZone: 0, smoothing: 6, lookAhead: 0 },
  );
  const floor = EYE_CLEARANCE * dancers[0].proxy.height;
  const views = lenses.map(({ camera, right, up, forward, eye }, step) => {
    const { rotation, fov } = moved[step];
    const pivot = inAxes([right, up, forward], minus(heads[step], camera.target));
    const orbited = orbitAbout(camera, pivot, minus(rotation, angled.rotation));
    // The head keeps its place in the picture, and a push stops when the head fills the picture.
    const height = Math.max(
      2.2 * dancers[0].proxy.headRadius,
      usual * (heightAtTarget(moved[step]) / heightAtTarget(angled)),
    );
    const wanted = (height / usual) * (halfTangent(camera.fov) / halfTangent(fov));
    const depth = dot(minus(heads[step], eye), forward);
    const scaledView = scaledAbout(orbited, heads[step], height / usual);
    return { ...scaledView, fov, distance: scaledView.distance - depth * (wanted - height / usual) };
  });
  const pulled = (scale: number): CameraState[] =>
    views.map((view) => withEyeAbove({ ...view, distance: scale * view.distance }, floor));
  const keepsHeads = (scale: number): boolean =>
    pulled(scale).every((view, step) =>
      dancers.every((dancer) => headShown(dancer, range[0] + step, lensOf(view, aspect)) === 'whole'),
    );
  return keysForViews(pulled(PULLS.find(keepsHeads) ?? 1), TOLERANCE);
}

function keepsFaces(lenses: readonly Lens[], { dancers, range: [first] }: Filmed): boolean {
  return lostSubject({ first, dancers, lenses }, 'face').length === 0;
}

/** Whether the keys show each dancer's whole head and face throughout, from above the floor and outside every body. */
function holdsHeads(keys: Track, filmed: Filmed): boolean {
  const [{ dancers, range }, lenses] = [filmed, lensesOf(keys, filmed)];
  const isClear = lenses.every((lens, step) => {
    const frame = range[0] + step;
    const showsHeads = dancers.every((dancer) => !isShown(dancer, frame) || headShown(dancer, frame, lens) === 'whole');
    return showsHeads && !isUnderFloor(lens) && !isInsideBody(lens, dancers, frame);
  });
  return isClear && keepsFaces(lenses, filmed);
}

function framed(start: Project, models: Models, shot: Shot, given: z.infer<typeof framingParams>): Project {
  const { size: part, side, height, place } = given;
  const [range, frame] = [[shot.first, shot.last] as const, Math.min(given.frame, shot.last)];
  const { dancers, facts } = castFor(start, models, range, given);
  const [evaluator, aspect] = [new Evaluator(start, models), aspectOf(start)];
  const views = framesOf(range, (at) => evaluator.camera(at));
  const now = views[frame - shot.first];
  const near: FrameRange = [Math.max(range[0], frame - FACING_FRAMES), Math.min(range[1], frame + FACING_FRAMES)];
  const angled = { ...now, rotation: anglesFor(dancers, near, { ...given, part }, now) };
  // A lens that an insert needed was not the user's choice.
  const fov = isDetail(shot.size) && !shot.tentative && shot.edited ? Math.max(now.fov, DEFAULT_CAMERA.fov) : now.fov;
  const rotation = withClearSide(start, models, dancers, range, { ...given, part }, { ...angled, fov });
  const view = framedView(dancers, frame, { part, place }, aspect, { ...now, rotation, fov });

  const depth =
    Math.abs(now.distance) < MIN_DISTANCE
      ? see(lensOf(now, aspect), partAt(dancers[0], 'head', frame)).depth
      : -now.distance;
  const carry = carriedOnto(now, view, -view.distance / Math.max(MIN_DISTANCE, Math.abs(depth)));
  const isMoving = views.some((each) => JSON.stringify(each) !== JSON.stringify(now));
  const filmed = { dancers, range, aspect };
  const keysOf = (): Track => {
    const moved = views.map(carry);
    const scaleAt = (step: number): number => clamp(halfOf(moved[step]) / halfOf(view), 0.75, 1.5);
    const tracking = (rise: number): Track => {
      const spot = [acrossFor(place, dancers.length, aspect), rise] as const;
      return trackingKeys(filmed, part, (step) => ({ ...moved[step], scale: scaleAt(step), place: spot }));
    };
    if (isDetail(part)) return tracking(riseOf(part));
    // The shot's own keys are reused if they can be, unless their target only tracks what was framed before.
    const wasFramed = shot.size !== undefined && shot.edited && !shot.tentative;
    const own = isMoving && !wasFramed && withViews(takeOf(start, range).camera, (step) => moved[step]);
    if (own && holdsHeads(own, filmed)) return own;
    const following = followingKeys(filmed, part, place, view, isMoving ? moved : undefined);
    if (keepsFaces(lensesOf(following, filmed), filmed)) return following;
    // The shot's move is too lively for so close a picture, so the face is tracked as an insert's subject is.
    const lens = lensOf(view, aspect);
    return tracking(see(lens, middleOf(dancers, part, frame, lens)).y);
  };
  const { project, fit } = fitFor(start, models, dancers[0].actor);
  return reshot(project, { ...shot, ...facts, fit, angles: { side, height, place }, intended: undefined }, keysOf());
}

/** Frames the subject throughout the shot. Keeps its moves, and tracks the subject only as far as it must. */
export const frameShot = defineEdit({
  id: 'shots.frame',
  label: 'Frame the shot',
  params: framingParams,
  ...THROUGH_SHOT,
  run(state, given, models) {
    const { project, shot } = findShot(state, given.frame);
    return done(
      state,
      underMoves(project, models, shot, (unmoved) => framed(unmoved, models, shot, given)),
    );
  },
});
