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
export interface Voice {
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

export interface VoiceOptions extends PassOptions {
  readonly loop: boolean;
  readonly speed: number;
  readonly up: Axis;
  /** Height is then no part of the root. */
  readonly leaveHeight: boolean;
}

export function createVoice(model: Model, clip: Clip, options: VoiceOptions): Voice {
  const { loop, speed, up, leaveHeight } = options;
  const length = lastFrameOfClip(clip);
  const pass = passMotion(model, clip, [0, length], { ...options, reverse: speed < 0 });
  const read = rootReader(model, pass, up);
  const voice: { -readonly [Key in keyof Voice]: Voice[Key] } = {
    pass,
    time: 0,
    ended: false,
    root: (time: number = voice.time): Ground => read(time).fill(0, up, leaveHeight ? up + 1 : up),
    step(frames: number): Ground {
      const before = voice.root();
      // Thirty steps of a thirtieth must make a second.
      const time = voice.time + frames * Math.abs(speed);
      const loops = loop && length > 0 ? Math.floor((time + 1e-9) / length) : 0;
      voice.time = Math.max(0, Math.min(length, time - loops * length));
      voice.ended = !loop && time + 1e-9 >= length;
      const moved = repeatGround(createGround(), cycle, loops, up);
      return composeGround(moved, invertGround(before, before, up), composeGround(moved, moved, voice.root(), up), up);
    },
  };
  const cycle = groundBetween(createGround(), voice.root(0), voice.root(length), up);
  return voice;
}
