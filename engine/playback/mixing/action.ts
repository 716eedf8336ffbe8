import type { Model } from '../../../formats/pmx/model.ts';
import { type Clip, lastFrameOfClip } from '../../document/clip.ts';
import { clamp } from '../../math/numbers.ts';
import type { Motion } from '../sampling/motion.ts';
import {
  type Axis,
  composeGround,
  createGround,
  type Ground,
  groundBetween,
  invertGround,
  repeatGround,
} from './ground.ts';
import { type PassOptions, passMotion, rootReader } from './pass.ts';

/** A clip being played by a mixer. */
export interface Action {
  readonly pass: Motion;
  /** Frames since the start of the current loop. */
  readonly time: number;
  /** True once an action that does not loop has reached its end. */
  readonly ended: boolean;
  /** The clip's root transform at a time in the loop, by default the current time. */
  root(time?: number): Ground;
  /** Advances by `frames` of real time. Returns the root's movement, relative to the root before the step. */
  step(frames: number): Ground;
}

export interface ActionOptions extends PassOptions {
  readonly loop: boolean;
  readonly speed: number;
  readonly up: Axis;
  /** Excludes height from the root transform. */
  readonly leaveHeight: boolean;
}

export function createAction(model: Model, clip: Clip, options: ActionOptions): Action {
  const { loop, speed, up, leaveHeight } = options;
  const length = lastFrameOfClip(clip);
  const pass = passMotion(model, clip, [0, length], { ...options, reverse: speed < 0 });
  const read = rootReader(model, pass, up);
  const action: { -readonly [Key in keyof Action]: Action[Key] } = {
    pass,
    time: 0,
    ended: false,
    root: (time: number = action.time): Ground => read(time).fill(0, up, leaveHeight ? up + 1 : up),
    step(frames: number): Ground {
      const before = action.root();
      // The 1e-9 absorbs rounding, so that thirty steps of 1/30 s make a full second.
      const time = action.time + frames * Math.abs(speed);
      const loops = loop && length > 0 ? Math.floor((time + 1e-9) / length) : 0;
      action.time = clamp(time - loops * length, 0, length);
      action.ended = !loop && time + 1e-9 >= length;
      const moved = repeatGround(createGround(), cycle, loops, up);
      return composeGround(moved, invertGround(before, before, up), composeGround(moved, moved, action.root(), up), up);
    },
  };
  const cycle = groundBetween(createGround(), action.root(0), action.root(length), up);
  return action;
}
