import { type ActorId, FRAMES_PER_SECOND } from '../../../document/project.ts';
import { type FrameRange, touches } from '../../../document/ranges.ts';
import { type ShotSize, SIZES } from '../../../document/shot-facts.ts';
import { clamp } from '../../../math/numbers.ts';
import { type Random, randomOf } from '../../../math/random.ts';
import { framesIn } from '../events/runs.ts';
import { withAccents } from './accents.ts';
import { castsFor, presentIn, singersIn } from './casting.ts';
import { type Cues, cuesOfActors } from './cues.ts';
import { cutPoints, recalledFrame } from './cut-points.ts';
import { framesDoing } from './dancer-cues.ts';
import { levelOver } from './drive.ts';
import { chorusStarts } from './fixed-cuts.ts';
import { type InsertFilmer, withInserts } from './inserts.ts';
import { closestSize, isFloorWork, rankerOf, sizeAtRank, spreadArms, turningPoint, WHIM, wider } from './sizing.ts';
import type { Slot } from './slot.ts';
import { type Pace, SHOT_SECONDS, type Style } from './styles.ts';

export interface Brief {
  readonly cues: Cues;
  readonly style: Style;
  readonly pace: Pace;
  readonly seed: number;
}

/** What is added to the breadth of a chorus's first shot, of the shot before it, and of a solo line in a group. */
const [LIFT, BEFORE_LIFT, SOLO] = [0.6, -0.3, -0.45];
/** A ballad is filmed this much closer throughout. */
const BALLAD = -0.4;
/** The share of a shot's breadth that is taken off the next one's, so that sizes alternate. */
const CONTRAST = 0.1;

const stepsBetween = (from: ShotSize, to: ShotSize): number => SIZES.indexOf(to) - SIZES.indexOf(from);

/** The median length of a shot, in frames. A ballad's shots are longer. */
export function usualLength({ cues, style, pace }: Brief): number {
  const slowing = pace === 'slow' ? 1.3 : 2;
  return FRAMES_PER_SECOND * (style.seconds ?? SHOT_SECONDS[pace] * slowing ** cues.gentleness);
}

/** A shot's size, and the size that it sweeps from if the dance opens out or closes in during it. */
function sizesOf(
  { cues, style }: Brief,
  { range, role }: Pick<Slot, 'range' | 'role'>,
  sizeOver: (part: FrameRange) => ShotSize,
  random: Random,
): Pick<Slot, 'size' | 'sweep'> {
  const [first, last] = range;
  const [size, seconds, turn] = [sizeOver(range), framesIn(range) / FRAMES_PER_SECOND, turningPoint(cues, range)];
  if (seconds < 1) return { size: role === 'closing' ? wider(size, 'full') : size };
  const [from, to, at] = [sizeOver([first, turn]), sizeOver([turn, last]), (turn - first) / (last - first)];
  const sweep = (start: ShotSize, end: ShotSize, when = at): Pick<Slot, 'size' | 'sweep'> =>
    start === end ? { size: end } : { size: end, sweep: { from: start, at: when } };
  if (role === 'closing')
    return sweep(wider(from, 'bust'), wider(to, stepsBetween(from, 'waist') > 0 ? 'full' : 'wide'), 0.6);
  if (role === 'opening' && seconds > 3.5) return sweep('wide', wider(to, 'waist'), 0.5);
  const { reveal, close } = style.gestures;
  const sudden = (reveal + close) / Object.values(style.gestures).reduce((sum, weight) => sum + weight);
  const steps = Math.abs(stepsBetween(from, to));
  const chance = seconds > 3.5 ? 0.8 : (steps > 2 ? 6 : 4) * sudden * (role === 'lift' ? 2 : 1);
  return steps >= 2 && random.chance(chance) ? sweep(from, to) : { size };
}

/** Plans the shots of a range. `before` lists the cuts that the camera has ahead of it. */
export function storyboard(brief: Brief, span: FrameRange, before: readonly number[], film: InsertFilmer): Slot[] {
  const { cues, style, seed } = brief;
  const usual = usualLength(brief);
  const { starts, bursts, candidates } = cutPoints(cues, style, usual, span, seed, before);
  const [rankOf, lifts] = [rankerOf(cues, usual), chorusStarts(cues)];
  const isLift = (frame: number): boolean => lifts.some((at) => Math.abs(at - frame) <= 2 * cues.grid.framesPerBeat);
  const liftCuts = starts.filter(
    (start, index) => isLift(start) && !touches(bursts, start) && !isLift(starts[index + 1] ?? -1e9),
  );
  const seen = new Map<ActorId, number>();
  let [previous, earlier]: [number, ShotSize[]] = [0, []];
  const slots = starts.map((start, index): Slot => {
    const range: FrameRange = [start, (starts[index + 1] ?? span[1] + 1) - 1];
    const random = randomOf(seed, start, 2);
    const isEnd = range[1] === cues.drive.length - 1;
    const inner = liftCuts.includes(start) ? 'lift' : touches(bursts, start) ? 'burst' : undefined;
    const role = isEnd && (start > 0 || index > 0) ? 'closing' : start === 0 ? 'opening' : inner;
    const [present, singers] = [presentIn(cues, range), singersIn(cues, range)];
    const shift =
      (role === 'lift' ? LIFT : liftCuts.includes(range[1] + 1) ? BEFORE_LIFT : 0) +
      (role === 'burst' ? (index % 2 === 0 ? 0.7 : -0.7) : 0) +
      (singers.length === 1 && present.length > 1 ? SOLO : 0) +
      (style.seconds ? 0 : BALLAD * cues.gentleness) +
      random.between(-1.4, 1.4) * WHIM -
      CONTRAST * previous;
    const rankOver = (part: FrameRange): number => rankOf(levelOver(cues.breadth, ...part) + shift);
    const sizeOver = (part: FrameRange): ShotSize => {
      const wanted = sizeAtRank(style, rankOver(part));
      const isSung = framesDoing(singers, 'note', part) > 0.5 * framesIn(part) && role === undefined;
      // A third shot of one size in a row gives way to the next size that the dance leans to.
      const isThird = earlier.length === 2 && earlier.every((size) => size === wanted);
      const step = isThird
        ? wanted === 'wide' || (wanted !== 'face' && random.chance(0.5))
          ? -1
          : 1
        : isSung
          ? -1
          : 0;
      return wider(SIZES[clamp(SIZES.indexOf(wanted) + step, 0, SIZES.length - 1)], closestSize(singers, part));
    };
    const sizes = sizesOf(brief, { range, role }, sizeOver, random);
    const widest = wider(sizes.size, sizes.sweep?.from ?? 'face');
    const isGroup = present.length > 1;
    // In a group, a sweep between a single and everyone would drag the frame's edge across the neighbours.
    const kept = isGroup && role !== 'closing' && role !== 'opening' ? { size: sizeOver(range) } : sizes;
    const casts = castsFor(
      cues,
      range,
      role === 'closing' ? 'wide' : kept === sizes ? widest : kept.size,
      seen,
      random,
    );
    if (casts[0].length < present.length)
      for (const id of casts[0]) seen.set(id, (seen.get(id) ?? 0) + framesIn(range) / casts[0].length);
    const [filmed, middle] = [cuesOfActors(cues, casts[0]), (range[0] + range[1]) >> 1];
    [previous, earlier] = [levelOver(cues.breadth, ...range) + shift, [...earlier.slice(-1), kept.size]];
    return {
      range,
      role,
      ...kept,
      casts,
      rank: rankOver(range),
      drive: levelOver(cues.drive, ...range),
      trend: levelOver(cues.breadth, middle, range[1]) - levelOver(cues.breadth, start, middle),
      spread: spreadArms(filmed, range),
      isFloorWork: isFloorWork(filmed, range),
      recalls: recalledFrame(cues, middle),
    };
  });
  const random = randomOf(seed, span[0], 3);
  return withAccents(cues, withInserts(cues, slots, { share: style.inserts, candidates, film }, random), style, random);
}
