import type { Model } from '../../../formats/pmx/model.ts';
import { type Clip, lastFrameOfClip } from '../../document/clip.ts';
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

/** One playing of a clip in a mixer. */
export interface Action {
  readonly pass: Motion;
  /** Frames into the present loop. */
  readonly time: number;
  /** True once one that does not loop has reached its end. */
  readonly ended: boolean;
  /** Where the clip has the root, now or at a time of its loop. */
  root(time?: number): Ground;
  /** Moves on by frames of the wall's time. Returns how the root moved, in its own axes as they were. */
  step(frames: number): Ground;
}

export interface ActionOptions extends PassOptions {
  readonly loop: boolean;
  readonly speed: number;
  readonly up: Axis;
  /** Height is then no part of the root. */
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
      // Thirty steps of a thirtieth must make a second.
      const time = action.time + frames * Math.abs(speed);
      const loops = loop && length > 0 ? Math.floor((time + 1e-9) / length) : 0;
      action.time = Math.max(0, Math.min(length, time - loops * length));
      action.ended = !loop && time + 1e-9 >= length;
      const moved = repeatGround(createGround(), cycle, loops, up);
      return composeGround(moved, invertGround(before, before, up), composeGround(moved, moved, action.root(), up), up);
    },
  };
  const cycle = groundBetween(createGround(), action.root(0), action.root(length), up);
  return action;
}
