import type { Vec3 } from '../../../../formats/base/vectors.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import { clamp } from '../../../math/numbers.ts';
import { blurred } from '../../../math/signals.ts';
import { add, alongAxes, inAxes, minus, vec3Of } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { halfOf } from './lens.ts';
import { boxAround, type Spot } from './spots.ts';

/** A place in the picture, from -1 to 1, positive right and up. */
export type PicturePlace = readonly [x: number, y: number];

/** Frames of smoothing in each round. The first sets the calm path, and each later one rounds off a correction. */
const SMOOTHINGS = [24, 10, 7, 5, 4, 3, 2.5, 2, 1.5, 1.2];
/** Fractions of half the picture: how far the subject may drift from its place, and how near the edge it may come. */
const [DRIFT, EDGE] = [0.5, 0.88];
/** How far the subject may come nearer or go further, as a fraction of its distance. */
const DEPTH_DRIFT = 0.18;

/**
 * Gives each view the target that keeps the subject near its place in the picture, on as calm a path as allows that.
 * The views' distances are taken to be those of the subject.
 */
export function trackSubject(
  views: readonly CameraState[],
  aspect: number,
  spotsAt: (step: number) => readonly Spot[],
  placeAt: (step: number) => PicturePlace,
): CameraState[] {
  const frames = views.map((view, step) => {
    const frame = cameraFrame(view);
    const axes = [frame.right, frame.up, frame.forward] as const;
    const { middle, reach } = boxAround(spotsAt(step), frame);
    const half = halfOf(view);
    const [halves, place] = [[half * aspect, half], placeAt(step)];
    const slack = [0, 1].map((axis) => {
      const room = (sign: number): number => (EDGE + sign * place[axis]) * halves[axis] - reach[axis];
      // A subject that is meant to reach over the edge only has to stay near its place.
      return [-1, 1].map((sign) => sign * clamp(room(sign), 0.1 * half, DRIFT * halves[axis]));
    });
    const ideal = minus(middle, alongAxes(axes, [place[0] * halves[0], place[1] * halves[1], 0]));
    return { axes, ideal, slack: [...slack, [DEPTH_DRIFT * view.distance, -DEPTH_DRIFT * view.distance]] };
  });
  const within = (target: Vec3, step: number): Vec3 => {
    const { axes, ideal, slack } = frames[step];
    const off = inAxes(axes, minus(target, ideal));
    const allowed = vec3Of((axis) => clamp(off[axis], slack[axis][0], slack[axis][1]));
    return add(ideal, alongAxes(axes, allowed));
  };
  const targets = SMOOTHINGS.reduce(
    (path, sigma) => {
      const held = path.map(within);
      const axes = [0, 1, 2].map((axis) =>
        blurred(
          held.map((target) => target[axis]),
          sigma,
        ),
      );
      return path.map((_, step) => vec3Of((axis) => axes[axis][step]));
    },
    frames.map(({ ideal }) => ideal),
  );
  return views.map((view, step) => ({ ...view, target: within(targets[step], step) }));
}
