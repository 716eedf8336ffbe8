import * as z from 'zod/mini';
import { STRAIGHT_CURVE } from '../../../../formats/vmd/vmd.ts';
import { putKeys } from '../../../document/change-keys.ts';
import { keysIn } from '../../../document/find-keys.ts';
import { SCENE_CLIP, type ShotSize, withTrack } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import { type CameraState, FOV_RANGE } from '../../../document/scene-state.ts';
import { frameParam, valueParam } from '../../../document/schemas.ts';
import type { Track } from '../../../document/track.ts';
import { storableValue } from '../../../document/track-kinds.ts';
import { clamp, median } from '../../../math/numbers.ts';
import { framesOf } from '../../../math/signals.ts';
import { add, dot, inAxes, minus, ORIGIN } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { sampleKey } from '../../../playback/sampling/sample-track.ts';
import { cameraOfKey, halfTangent } from '../../../playback/sampling/scene-keys.ts';
import { splitAt } from '../../../playback/sampling/split-track.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import { cameraTrack, shotAt, shotsOf } from '../../../playback/scene/shots.ts';
import { defineEdit } from '../../edit/define-edit.ts';
import { atFrameOf, framesOfShots, ofShot } from '../../edit/footprint.ts';
import { withViews } from '../fit/fit-shot.ts';
import { fitFor } from '../fit/shot-fit.ts';
import { reviewShot } from '../framing/camera-faults.ts';
import { composeShot, type Subject } from '../framing/compose.ts';
import { headShown } from '../framing/faults.ts';
import { anglesFor, EYE_CLEARANCE, framedView } from '../framing/framing.ts';
import { aspectOf, lensOf, scaledAbout, see, withEyeAbove } from '../framing/lens.ts';
import { onStage, partAt, requirePerformances } from '../framing/performance.ts';
import { heightAtTarget, keysForViews } from '../framing/rekey.ts';
import { pictureHeight } from '../framing/sizes.ts';
import { takeOf } from '../shots/takes.ts';
import { followedPath } from './follow.ts';
import { framingParams } from './frame-dancers.ts';
import { orbitAbout } from './moves.ts';
import { reshot, THROUGH_SHOT } from './reshoot.ts';

/** The dancers' facing is averaged over this many frames on each side of the playhead. */
const FACING_FRAMES = 45;
/** A target closer to the eye than this tells nothing about the picture's size. */
const MIN_DISTANCE = 2;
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
  subject: Subject,
  size: ShotSize,
  angled: CameraState,
  moved: readonly CameraState[] | undefined,
): Track {
  const { dancers, range, aspect } = subject;
  const framing = { size, side: 'current', height: 'current' } as const;
  const needed = framesOf(range, (at) => framedView(dancers, at, framing, aspect, angled), 10);
  const usual = Math.max(pictureHeight(dancers[0].proxy, size), median(needed.map(heightAtTarget)));
  const setup = { height: usual, rotation: angled.rotation, fov: angled.fov, across: 0 };
  const plan = { from: setup, to: setup, easing: STRAIGHT_CURVE, feet: size === 'full' || size === 'wide' };
  const { track, lenses } = composeShot(plan, subject);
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
    return withEyeAbove(
      { ...scaledView, fov, distance: scaledView.distance - depth * (wanted - height / usual) },
      floor,
    );
  });
  const pulled = (scale: number): CameraState[] => views.map((view) => ({ ...view, distance: scale * view.distance }));
  const keepsHeads = (scale: number): boolean =>
    pulled(scale).every((view, step) =>
      dancers.every((dancer) => headShown(dancer, range[0] + step, lensOf(view, aspect)) === 'whole'),
    );
  return keysForViews(pulled(PULLS.find(keepsHeads) ?? 1), TOLERANCE);
}

/** Frames the dancers throughout the shot. Keeps its move, and tracks them only if it would otherwise lose them. */
export const frameShot = defineEdit({
  id: 'shots.frame',
  label: 'Frame the shot',
  params: framingParams,
  ...THROUGH_SHOT,
  run({ project: start }, { frame: given, actor, size, side = 'front', height = 'level' }, models) {
    const shot = shotAt(shotsOf(start), given);
    const [range, frame] = [[shot.first, shot.last] as const, Math.min(given, shot.last)];
    const dancers = onStage(requirePerformances(start, models, range, actor), range);
    const [evaluator, aspect] = [new Evaluator(start, models), aspectOf(start)];
    const views = framesOf(range, (at) => evaluator.camera(at));
    const now = views[frame - shot.first];
    const near: FrameRange = [Math.max(range[0], frame - FACING_FRAMES), Math.min(range[1], frame + FACING_FRAMES)];
    const rotation = anglesFor(dancers, near, { size, side, height }, now);
    const framed = framedView(dancers, frame, { size, side: 'current', height: 'current' }, aspect, {
      ...now,
      rotation,
    });

    const depth =
      Math.abs(now.distance) < MIN_DISTANCE
        ? see(lensOf(now, aspect), partAt(dancers[0], 'head', frame)).depth
        : -now.distance;
    const carry = carriedOnto(now, framed, -framed.distance / Math.max(MIN_DISTANCE, Math.abs(depth)));
    // Try to reuse the shot's existing keys first, since the user knows them.
    const own = withViews(takeOf(start, range).camera, (step) => carry(views[step]));
    const lenses = views.map((_, step) => lensOf(cameraOfKey(sampleKey(own, step)), aspect));
    const isMoving = views.some((view) => JSON.stringify(view) !== JSON.stringify(now));
    const holds = isMoving && dancers.every((dancer) => reviewShot(shot, lenses, [dancer]).faults.length === 0);
    const keys = holds
      ? own
      : followingKeys({ dancers, range, aspect }, size, framed, isMoving ? views.map(carry) : undefined);

    const { project, fit } = fitFor(start, models, actor);
    return reshot(project, { ...shot, size, fit, dancer: actor ?? '' }, keys);
  },
});

/** Sets the view on a frame by applying the same change to every key of its shot, so the shot keeps its move. */
export const recomposeShot = defineEdit({
  id: 'shots.recompose',
  label: 'Move the whole shot',
  /** `values` are those of a camera key. */
  params: z.object({ frame: frameParam, values: z.readonly(z.array(valueParam).check(z.length(8))) }),
  footprint: ofShot,
  aim: atFrameOf,
  run(state, { frame, values }) {
    const range = framesOfShots(state.project, frame);
    const track = splitAt(cameraTrack(state.project), range[0]);
    const [now, keys] = [sampleKey(track, frame).values, keysIn(track, [range])];
    // Distances are scaled, to keep a push in proportion. Near or through the target they are offset instead.
    const scale = Math.abs(now[6]) >= MIN_DISTANCE && values[6] * now[6] > 0 ? values[6] / now[6] : undefined;
    const changes = values.map((value, index) =>
      index === 7 ? Math.round(value) - Math.round(now[7]) : value - now[index],
    );
    keys.values.forEach((value, at) => {
      const index = at % 8;
      keys.values[at] = storableValue('camera', index, index === 6 && scale ? value * scale : value + changes[index]);
    });
    return { ...state, project: withTrack(state.project, SCENE_CLIP, putKeys(track, keys)) };
  },
});
