import type { ActorId } from '../../../document/project.ts';
import { type FrameRange, type FrameRanges, touches } from '../../../document/ranges.ts';
import { type ShotSize, SIZES } from '../../../document/shot-facts.ts';
import { clamp } from '../../../math/numbers.ts';
import { randomOf } from '../../../math/random.ts';
import { framesIn } from '../events/runs.ts';
import { withAccents } from './accents.ts';
import { type Brief, usualLength } from './brief.ts';
import { castsFor, presentIn, singersIn } from './casting.ts';
import { type Cues, cuesOfActors } from './cues.ts';
import { cutPoints, recalledFrame } from './cut-points.ts';
import { framesDoing } from './dancer-cues.ts';
import { levelOver } from './drive.ts';
import { chorusStarts } from './fixed-cuts.ts';
import { type InsertFilmer, withInserts } from './inserts.ts';
import { closestSize, isFloorWork, rankingOf, sizeAtRank, spreadArms, wider } from './sizing.ts';
import type { Slot } from './slot.ts';
import { sizesOf } from './sweeps.ts';

/** What is added to the breadth of a chorus's first shot, of the shot before it, and of a solo line in a group. */
const [LIFT, BEFORE_LIFT, SOLO] = [0.6, -0.3, -0.7];
/** What is added throughout a ballad, and in turn added and taken off in a burst. */
const [BALLAD, BURST] = [-0.4, 0.5];
/** The share of a shot's breadth that is taken off the next one's, so that sizes alternate. */
const CONTRAST = 0.1;

function rolesOf(cues: Cues, ranges: readonly FrameRange[], bursts: FrameRanges): Slot['role'][] {
  const lifts = chorusStarts(cues).map((start) => {
    const away = ranges.map(([first]) => Math.abs(first - start));
    const nearest = away.reduce((best, frames, index) => (frames < away[best] ? index : best), 0);
    return away[nearest] <= 2 * cues.grid.framesPerBeat ? nearest : -1;
  });
  return ranges.map(([first, last], index) => {
    if (first === 0) return 'opening';
    if (last >= cues.end) return 'closing';
    return lifts.includes(index) ? 'lift' : touches(bursts, first) ? 'burst' : undefined;
  });
}

/** Plans the shots of a range. `before` lists the cuts that the camera has ahead of it. */
export function storyboard(brief: Brief, span: FrameRange, before: readonly number[], film: InsertFilmer): Slot[] {
  const { cues, style, seed } = brief;
  const usual = usualLength(brief);
  const { starts, bursts, candidates } = cutPoints(cues, style, usual, span, seed, before);
  const ranges = starts.map((start, index): FrameRange => [start, (starts[index + 1] ?? span[1] + 1) - 1]);
  const [{ rankOf, whim }, roles] = [rankingOf(cues, usual), rolesOf(cues, ranges, bursts)];
  const [seen, sizes]: [Map<ActorId, number>, ShotSize[]] = [new Map(), []];
  let previous = 0;

  const slots = ranges.map((range, index): Slot => {
    const [role, random, middle] = [roles[index], randomOf(seed, range[0], 2), (range[0] + range[1]) >> 1];
    const [present, singers] = [presentIn(cues, range), singersIn(cues, range)];
    const shift =
      (role === 'lift' ? LIFT : roles[index + 1] === 'lift' ? BEFORE_LIFT : 0) +
      (role === 'burst' ? BURST * (-1) ** index : 0) +
      (singers.length === 1 && present.length > 1 ? SOLO : 0) +
      (style.seconds ? 0 : BALLAD * cues.gentleness) +
      random.between(-1.7, 1.7) * whim -
      CONTRAST * previous;
    const rankOver = (part: FrameRange): number => rankOf(levelOver(cues.breadth, ...part) + shift);
    const sizeOver = (part: FrameRange): ShotSize => {
      const wanted = sizeAtRank(style, rankOver(part));
      let step = 0;
      if (!role && framesDoing(singers, 'note', part) > 0.5 * framesIn(part)) step = rankOver(part) < 0.6 ? -2 : -1;
      else if (sizes[index - 1] === wanted && sizes[index - 2] === wanted)
        step = wanted === 'wide' ? -1 : wanted === 'face' ? 1 : random.sign();
      return wider(
        SIZES[clamp(SIZES.indexOf(wanted) + step, 0, SIZES.length - 1)],
        closestSize(singers, part, rankOver(part)),
      );
    };
    // A sweep would drag the frame's edge across a dancer's neighbours, or across her legs while she is on the floor.
    const isBookend = role === 'opening' || role === 'closing';
    const { size, sweep } =
      (present.length > 1 || isFloorWork(singers, range)) && !isBookend
        ? { size: sizeOver(range) }
        : sizesOf(brief, { range, role }, sizeOver, random);
    const casts = castsFor(cues, range, isBookend ? 'wide' : size, seen, random);
    const [cast] = casts;
    if (cast.length < present.length) for (const id of cast) seen.set(id, (seen.get(id) ?? 0) + framesIn(range));
    sizes.push(size);
    previous = levelOver(cues.breadth, ...range) + shift;
    return {
      range,
      role,
      size,
      sweep,
      casts,
      rank: rankOver(range),
      drive: levelOver(cues.drive, ...range),
      trend: levelOver(cues.breadth, middle, range[1]) - levelOver(cues.breadth, range[0], middle),
      spread: spreadArms(cuesOfActors(cues, cast), range),
      isFloorWork: isFloorWork(cuesOfActors(cues, cast), range),
      recalls: recalledFrame(cues, middle),
    };
  });
  const random = randomOf(seed, span[0], 3);
  return withAccents(cues, withInserts(cues, slots, { share: style.inserts, candidates, film }, random), style, random);
}
