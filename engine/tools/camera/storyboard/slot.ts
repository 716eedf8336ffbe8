import type { CameraMove } from '../../../document/camera-moves.ts';
import type { FrameRange, FrameRanges } from '../../../document/ranges.ts';
import type { Detail, ShotSize } from '../../../document/shot-facts.ts';
import type { Track } from '../../../document/track.ts';
import type { Cast } from './casting.ts';

/** What one shot of the film is to show. How it is filmed is left to the director. */
export interface Slot {
  readonly range: FrameRange;
  readonly drive: number;
  /** `lift` is the first shot of a chorus, and `burst` one of several quick cuts. */
  readonly role?: 'opening' | 'closing' | 'lift' | 'burst';
  /** The size that it has or, with `sweep`, ends on. */
  readonly size: ShotSize;
  /** The user asked for the size, so a better shot of another size will not do. */
  readonly keepsSize?: boolean;
  /** From 0 to 1: how wide it is among the film's shots. */
  readonly rank: number;
  /** The shot starts at another size, and changes most quickly at `at`, from 0 to 1. */
  readonly sweep?: { readonly from: ShotSize; readonly at: number };
  /** How much the dance's breadth grows in the course of the shot. */
  readonly trend: number;
  /** The casts to try, the preferred one first. */
  readonly casts: readonly Cast[];
  /** The frames on which the hands must be in the picture, and whether the feet must be, whatever the size. */
  readonly spread: FrameRanges;
  readonly isFloorWork: boolean;
  /** An insert takes the place of a shot of `size`. It has been filmed already, since not every one can be. */
  readonly insert?: { readonly detail: Detail; readonly camera: Track };
  /** A frame in the middle of the shot of an earlier chorus that this one recalls. */
  readonly recalls?: number;
  readonly accents?: readonly CameraMove[];
}

/** The number of danced frames in slots that follow each other. */
export function dancedFrames([first, last]: FrameRange, slots: readonly Slot[]): number {
  return Math.max(0, Math.min(last, slots[slots.length - 1].range[1]) - Math.max(first, slots[0].range[0]) + 1);
}
