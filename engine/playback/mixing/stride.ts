import type { Model } from '../../../formats/pmx/model.ts';
import { type Clip, lastFrameOfClip } from '../../document/clip.ts';
import type { FrameRange } from '../../document/ranges.ts';
import { clamp, median, mix } from '../../math/numbers.ts';
import { vec3At } from '../../math/vectors.ts';
import { bodyOf } from '../body/body.ts';
import { proportionsOf } from '../body/proportions.ts';
import { withoutStrays } from '../body/stand-in.ts';
import { clipMotion, createPoser } from '../sampling/motion.ts';
import type { Ground } from './ground.ts';

/** An ankle or toe over one frame: its height above its rest position, and its movement along the floor. */
interface Step {
  readonly clearance: number;
  readonly x: number;
  readonly z: number;
}

/** Fractions of hip height: how far above its lowest a foot still touches, and the softness of the minimum. */
const [TOUCHING, SOFTNESS] = [0.04, 0.004];
/** A foot whose speed differs from the median by more than this fraction is landing or lifting, even if low. */
const UNEVEN = 0.35;

function stepsOf(model: Model, clip: Clip, [first, last]: FrameRange): Step[][] {
  const points = bodyOf(model).legs.flatMap(({ ankle, toe }) => [ankle, toe].filter((bone) => bone >= 0));
  const poseAt = createPoser(model, clipMotion(model, clip));
  const places = Array.from({ length: last - first + 1 }, (_, frame) => {
    const { positions } = poseAt(first + frame);
    return points.map((bone) => vec3At(positions, bone * 3));
  });
  return places.slice(1).map((now, frame) =>
    now.map(([x, y, z], point) => {
      const before = places[frame][point];
      const clearance = Math.max(y, before[1]) - model.bones[points[point]].position[1];
      return { clearance, x: x - before[0], z: z - before[2] };
    }),
  );
}

/** Returns a function giving a step's backward speed. Backward is the way that the feet move while they are low. */
function backwardPace(steps: readonly Step[]): (step: Step) => number {
  const middle = steps.reduce((sum, { clearance }) => sum + clearance / steps.length, 0);
  const [x, z] = (['x', 'z'] as const).map((axis) =>
    steps.reduce((sum, step) => sum + step[axis] * (middle - step.clearance), 0),
  );
  return (step) => (step.x * x + step.z * z) / (Math.hypot(x, z) || 1);
}

/** For each frame, the points that bear weight. Height alone cannot tell, since a swinging foot may skim the floor. */
function planted(steps: readonly Step[][], hips: number): Step[][] {
  const floor = steps.flat().reduce((lowest, { clearance }) => Math.min(lowest, clearance), Infinity);
  const [paceOf, still] = [backwardPace(steps.flat()), SOFTNESS * hips];
  const low = steps.map((points) =>
    points.filter((step) => step.clearance < floor + TOUCHING * hips && paceOf(step) > -still),
  );
  const usual = median(low.flat().map(paceOf));
  return low.map((points) =>
    points.filter((step) => Math.abs(paceOf(step) - usual) <= Math.max(still, UNEVEN * usual)),
  );
}

/** The average movement of the planted points, weighted towards the lowest. Undefined if there are none. */
function underfoot(steps: readonly Step[], hips: number): Step | undefined {
  if (steps.length === 0) return undefined;
  const clearance = Math.min(...steps.map((step) => step.clearance));
  const weights = steps.map((step) => Math.exp((clearance - step.clearance) / (SOFTNESS * hips)));
  const total = weights.reduce((sum, weight) => sum + weight);
  const mean = (axis: 'x' | 'z'): number => steps.reduce((sum, step, at) => sum + step[axis] * weights[at], 0) / total;
  return { clearance, x: mean('x'), z: mean('z') };
}

/** Fills airborne frames by interpolating from take-off speed to landing speed, wrapping around the cycle's end. */
function throughFlight(known: readonly (Step | undefined)[]): Step[] {
  const down = [...known.keys()].filter((frame) => known[frame]);
  const filled = known.map((step) => step ?? { clearance: 0, x: 0, z: 0 });
  down.forEach((from, index) => {
    const to = down[index + 1] ?? down[0] + known.length;
    const [a, b] = [filled[from], filled[to % known.length]];
    for (let frame = from + 1; frame < to; frame++) {
      const t = (frame - from) / (to - from);
      filled[frame % known.length] = { ...a, x: mix(a.x, b.x, t), z: mix(a.z, b.z, t) };
    }
  });
  return filled;
}

/** The root's x and z for each frame of the range. */
function derivePath(model: Model, clip: Clip, range: FrameRange): Float64Array {
  const { hipHeight } = proportionsOf(model);
  const steps = stepsOf(model, clip, range);
  const path = new Float64Array((steps.length + 1) * 2);
  throughFlight(planted(steps, hipHeight).map((points) => underfoot(points, hipHeight))).forEach(({ x, z }, frame) => {
    path.set([path[frame * 2] - x, path[frame * 2 + 1] - z], frame * 2 + 2);
  });
  return path;
}

const paths = new WeakMap<Clip, { readonly model: Model; readonly range: string; readonly path: Float64Array }>();

/** For a cycle that steps on the spot, the root travel that keeps the planted foot still. Writes x and z of `out`. */
export function strideOf(model: Model, clip: Clip, [from, to]: FrameRange): (frame: number, out: Ground) => void {
  const first = Math.floor(from);
  const range: FrameRange = [first, clamp(Math.ceil(to), first, lastFrameOfClip(clip))];
  const known = paths.get(clip);
  const path =
    known?.model === model && known.range === range.join() ? known.path : derivePath(withoutStrays(model), clip, range);
  paths.set(clip, { model, range: range.join(), path });
  return (frame, out) => {
    const time = Math.min(frame, range[1]) - first;
    const before = Math.floor(time) * 2;
    const after = Math.ceil(time) * 2;
    out[0] = path[before] + (path[after] - path[before]) * (time % 1);
    out[2] = path[before + 1] + (path[after + 1] - path[before + 1]) * (time % 1);
  };
}
