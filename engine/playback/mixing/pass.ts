import type { Model } from '../../../formats/pmx/model.ts';
import type { Clip } from '../../document/clip.ts';
import type { Strip } from '../../document/layers.ts';
import type { FrameRange } from '../../document/ranges.ts';
import { proportionsOf } from '../body/proportions.ts';
import { withoutStrays } from '../body/stand-in.ts';
import { clipMotion, type Motion, skeletonFor } from '../sampling/motion.ts';
import { type Axis, createGround, type Ground, UP } from './ground.ts';
import { createPin, moveRoot, readRoot, rootOf } from './root.ts';
import { strideOf } from './stride.ts';

export type PassOptions = Pick<Strip, 'reverse' | 'inPlace' | 'height' | 'walks'> & { readonly up?: Axis };

/** A clip travels if its root ends further from its start than this fraction of the model's height. */
const TRAVEL = 0.25;

/** Returns a function that gives a motion's root transform at a time. */
export function rootReader(model: Model, motion: Motion, up: Axis): (time: number) => Ground {
  const [root, values] = [rootOf(model), skeletonFor(model)];
  return (time) => {
    motion(time, values);
    return readRoot(createGround(), root, values, up);
  };
}

export function travels(model: Model, clip: Clip, [from, to]: FrameRange, up: Axis = UP): boolean {
  const rootAt = rootReader(model, clipMotion(model, clip), up);
  const [start, end] = [rootAt(from), rootAt(to)];
  const drift = Math.hypot(...[0, 1, 2].map((axis) => (axis === up ? 0 : end[axis] - start[axis])));
  return drift > TRAVEL * proportionsOf(withoutStrays(model)).height;
}

/** In frames. A longer clip is not a walk cycle, and would be slow to test. */
const LONGEST_CYCLE = 300;

/** Whether the feet walk while the body stays in place, as in most published MMD walk cycles. */
export function stepsOnTheSpot(model: Model, clip: Clip, range: FrameRange): boolean {
  if (range[1] - range[0] > LONGEST_CYCLE || travels(model, clip, range)) return false;
  const stride = createGround();
  strideOf(model, clip, range)(range[1], stride);
  return Math.hypot(stride[0], stride[2]) > TRAVEL * proportionsOf(withoutStrays(model)).height;
}

/** The motion of one pass through a range of a clip. Its time is in frames from the start of the pass. */
export function passMotion(model: Model, clip: Clip, range: FrameRange, options: PassOptions): Motion {
  const { reverse, inPlace, height, walks, up = UP } = options;
  const [[from, to], root, keys] = [range, rootOf(model), clipMotion(model, clip)];
  const start = skeletonFor(model);
  keys(reverse ? to : from, start);
  const pins = inPlace === 'on' || (inPlace === 'auto' && travels(model, clip, range, up));
  const pin = pins ? createPin(root, start, up) : undefined;
  const stride = walks && !pins ? strideOf(model, clip, range) : undefined;
  const wanted = height === 'rest' ? model.bones[root.pivot]?.position[up] : height;
  const lift = wanted === undefined ? 0 : wanted - readRoot(createGround(), root, start, up)[up];
  const by = createGround();
  return (time, into) => {
    const frame = reverse ? to - time : from + time;
    keys(frame, into);
    pin?.(into);
    if (!stride && lift === 0) return;
    stride?.(frame, by);
    by[up] = lift;
    moveRoot(root, into, by, up);
  };
}
