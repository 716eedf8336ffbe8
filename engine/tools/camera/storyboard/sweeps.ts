import { FRAMES_PER_SECOND } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import { type ShotSize, SIZES } from '../../../document/shot-facts.ts';
import type { Random } from '../../../math/random.ts';
import { framesOf } from '../../../math/signals.ts';
import { framesIn } from '../events/runs.ts';
import type { Brief } from './brief.ts';
import type { Cues } from './cues.ts';
import { levelOver } from './drive.ts';
import { wider } from './sizing.ts';
import type { Slot } from './slot.ts';

/** In seconds: the shortest shot that can change its size, and one that is long enough to do so in any style. */
const [SHORTEST, LONG] = [1, 3.5];

type Sizes = Pick<Slot, 'size' | 'sweep'>;

/** The frame in the middle half of a shot at which its breadth changes most. */
function turningPoint({ breadth }: Cues, [first, last]: FrameRange): number {
  const quarter = (last - first) >> 2;
  const change = (frame: number): number =>
    Math.abs(levelOver(breadth, frame, last) - levelOver(breadth, first, frame)) *
    Math.sqrt((frame - first) * (last - frame));
  const frames = framesOf([first + quarter, last - quarter], (frame) => frame, Math.ceil((quarter + 1) / 6));
  return frames.reduce((best, frame) => (change(frame) > change(best) ? frame : best));
}

/**
 * A shot's size, and the size that it sweeps from if the dance opens out or closes in during it. A long opening comes
 * in from afar, and the ending draws back.
 */
export function sizesOf(
  { cues, style }: Brief,
  { range, role }: Pick<Slot, 'range' | 'role'>,
  sizeOver: (part: FrameRange) => ShotSize,
  random: Random,
): Sizes {
  const [first, last] = range;
  const [size, seconds, turn] = [sizeOver(range), framesIn(range) / FRAMES_PER_SECOND, turningPoint(cues, range)];
  if (seconds < SHORTEST) return { size: role === 'closing' ? wider(size, 'full') : size };
  const [from, to] = [sizeOver([first, turn]), sizeOver([turn, last])];
  const sweep = (start: ShotSize, end: ShotSize, at: number): Sizes =>
    start === end ? { size: end } : { size: end, sweep: { from: start, at } };
  const isClose = from === 'face' || from === 'bust';
  if (role === 'closing') return sweep(wider(from, 'bust'), wider(to, isClose ? 'full' : 'wide'), 0.6);
  if (role === 'opening' && seconds > LONG) return sweep('wide', wider(to, 'waist'), 0.5);
  const { reveal, close } = style.gestures;
  const sudden = (reveal + close) / Object.values(style.gestures).reduce((sum, weight) => sum + weight);
  const steps = Math.abs(SIZES.indexOf(to) - SIZES.indexOf(from));
  const chance = seconds > LONG ? 0.8 : (steps > 2 ? 7 : 5) * sudden * (role === 'lift' ? 2 : 1);
  return steps >= 2 && random.chance(chance) ? sweep(from, to, (turn - first) / (last - first)) : { size };
}
