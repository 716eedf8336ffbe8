import type { Quat } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import type { FrameRanges } from '../../document/ranges.ts';
import { multiply } from '../../math/rotations.ts';
import { quatAt } from '../../math/transform.ts';
import type { Motion } from '../../playback/sampling/motion.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';
import type { Progress } from '../reduce/refit.ts';
import type { ContactSource } from './arm-frames.ts';

/** A correction eases in and out over at most this many frames on either side of what it mends. */
export const EASE = 10;

export interface ArmWork {
  readonly model: Model;
  readonly motion: Motion;
  /** The motion's last frame. A correction that reaches either end of the motion does not ease there. */
  readonly last: number;
  /** Where to look for faults, for the left arm and for the right. */
  readonly ranges: readonly FrameRanges[];
  /** Without a source, the arms are only kept out of the body. */
  readonly source?: ContactSource;
  /** In radians: how far the arms may turn, except where a limb is sunk in the body or a certain touch fails. */
  readonly leeway?: number;
  readonly progress?: Progress;
}

/** The correction of an arm or of the back: where it applies, and on each frame the rotations to multiply its bones' keys by. */
export interface Correction {
  /** -1 for a shoulder that the model lacks. */
  readonly bones: readonly number[];
  readonly ranges: FrameRanges;
  readonly offsets: ReadonlyMap<number, readonly Quat[]>;
}

export function correctedMotion(motion: Motion, corrections: readonly Correction[]): Motion {
  return (frame, into) => {
    motion(frame, into);
    for (const { bones, offsets } of corrections) {
      offsets.get(frame)?.forEach((offset, joint) => {
        const at = bones[joint] * LOCAL_STRIDE + 3;
        if (bones[joint] >= 0) into.keyed.set(multiply(quatAt(into.keyed, at), offset), at);
      });
    }
  };
}
