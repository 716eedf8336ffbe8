import { FRAMES_PER_SECOND } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import { clamp, mean, quantile } from '../../../math/numbers.ts';
import { randomOf } from '../../../math/random.ts';
import { blurred } from '../../../math/signals.ts';
import { beatOfFrame, type FrameGrid, frameOfBeat } from '../../music/beat-grid.ts';

/** The beats and the intensity that cuts are timed to. */
export interface CutGuide {
  readonly grid: FrameGrid;
  /** For each frame from 0: the intensity of the music and the movement, from 0 to 1, where 0.5 is typical. */
  readonly drive: ArrayLike<number>;
}

const BARS_IN_PHRASE = 4;
/** In frames. Anything shorter looks like a flash. */
const SHORTEST_SHOT = 12;
/** In body heights a second. A dancer slower than this counts as still. */
const STILL = 0.06;
/** The speed that a lively dance exceeds for a quarter of its length. */
const LIVELY = 0.4;

/** Computes `CutGuide.drive` from the dancer's `energy` and the song's `strength`, each with one value a frame. */
export function driveOf(energy: readonly number[], strength?: ArrayLike<number>): Float64Array {
  const against = (values: Float64Array, floor: number, gain: number): Float64Array => {
    const usual = Math.sqrt((quantile(values, 0.25) + floor) * (quantile(values, 0.75) + floor));
    return values.map((value) => clamp(0.5 + gain * Math.log2((value + floor) / usual), 0, 1));
  };
  const moving = against(blurred(energy, 20), STILL, 0.5);
  // Lowers the drive of a slow dance throughout, so that a ballad gets longer shots.
  const gentle = clamp(0.2 * Math.log2(quantile(energy, 0.75) / LIVELY), -0.3, 0);
  if (!strength) return moving.map((value) => Math.max(0, value + gentle));
  const sounding = against(
    Float64Array.from(energy, (_, frame) => strength[frame] ?? 0),
    0.1,
    0.8,
  );
  return moving.map((value, frame) =>
    clamp(0.5 + gentle / 2 + 0.55 * (value - 0.5) + 0.75 * (sounding[frame] - 0.5), 0, 1),
  );
}

export function driveOver({ drive }: CutGuide, first: number, last: number): number {
  const at = (t: number): number => drive[clamp(Math.round(first + t * (last - first)), 0, drive.length - 1)];
  return mean([0.1, 0.3, 0.5, 0.7, 0.9].map(at));
}

/** How much stronger the two bars after a frame are than the two before. */
export function driveRiseAt(guide: CutGuide, frame: number): number {
  const reach = 2 * guide.grid.beatsPerBar * guide.grid.framesPerBeat;
  return driveOver(guide, frame, frame + reach) - driveOver(guide, frame - reach, frame);
}

/** The offset, in bars, at which four-bar phrases start. Verses and choruses begin on phrases. */
function firstPhrase(guide: CutGuide): number {
  const { grid, drive } = guide;
  const changes = Array.from({ length: BARS_IN_PHRASE }, (_, bar): number => (bar === 0 ? 0.05 : 0));
  for (let bar = Math.ceil(beatOfFrame(grid, 0) / grid.beatsPerBar); ; bar++) {
    const frame = frameOfBeat(grid, bar * grid.beatsPerBar);
    if (frame >= drive.length) return changes.indexOf(Math.max(...changes));
    changes[bar & (BARS_IN_PHRASE - 1)] += driveRiseAt(guide, frame) ** 2;
  }
}

/**
 * The first frame of each shot in a range. Finds the cheapest set of cuts on beats, where a shot's cost is its
 * difference from the wanted length, and a cut's cost is the weakness of its beat.
 */
export function cutPoints(guide: CutGuide, [first, last]: FrameRange, seconds: number, seed: number): number[] {
  const { grid } = guide;
  const phrase = firstPhrase(guide);
  const points = [{ frame: first, cost: 0, wanted: 0, phrases: 0 }];
  /** How many bars one random variation of the shot length lasts. Without it, all shots would be equally long. */
  const barsPerVariation = Math.max(
    1,
    Math.round((seconds * FRAMES_PER_SECOND) / grid.framesPerBeat / grid.beatsPerBar),
  );
  const wantedAt = (frame: number): number => {
    const bar = Math.floor(beatOfFrame(grid, frame) / grid.beatsPerBar) - phrase;
    const variation =
      2 **
      (randomOf(seed, Math.floor(bar / barsPerVariation / 2), 1).between(-0.4, 0.4) +
        randomOf(seed, Math.floor(bar / barsPerVariation), 3).between(-0.65, 0.65));
    return seconds * FRAMES_PER_SECOND * variation * 2 ** (1.9 * (0.5 - driveOver(guide, frame - 15, frame + 15)));
  };
  /** Occasionally a bar's first or last beat gets a short shot of its own. Returns the beat in the bar to cut on. */
  const stabOf = (bar: number): number | undefined => {
    const random = randomOf(seed, Math.floor(bar), 4);
    return random.chance(0.75 / seconds ** 3) ? (random.chance(0.7) ? grid.beatsPerBar - 1 : 1) : undefined;
  };
  const push = (frame: number, cost: number, startsPhrase: boolean): void => {
    const before = points[points.length - 1];
    // `wanted` is the ideal number of shots up to this point.
    const wanted = before.wanted + (frame - before.frame) / wantedAt((frame + before.frame) / 2);
    points.push({ frame, cost, wanted, phrases: before.phrases + Number(startsPhrase) });
  };
  for (let beat = Math.ceil(beatOfFrame(grid, first + SHORTEST_SHOT)); ; beat++) {
    const frame = Math.round(frameOfBeat(grid, beat));
    if (frame > last + 1 - 1.5 * SHORTEST_SHOT) break;
    const bar = beat / grid.beatsPerBar - phrase;
    const stab = stabOf(Math.floor(bar));
    const inBar = beat - (Math.floor(bar) + phrase) * grid.beatsPerBar;
    const weak =
      (Number.isInteger(2 * bar) ? 0.05 : 0.08) * seconds ** 2.5 +
      (stab === undefined ? 0 : inBar === stab ? -0.6 : 0.3);
    const stabbed = stab === 1 || stabOf(bar - 1) === grid.beatsPerBar - 1 ? -0.6 : 0;
    const cost = Number.isInteger(bar)
      ? (bar % 2 === 0 ? -0.05 : 0) + stabbed - 0.6 * Math.abs(driveRiseAt(guide, frame))
      : weak;
    push(
      frame,
      (bar % BARS_IN_PHRASE === 0 ? cost - 0.15 : cost) + randomOf(seed, beat, 2).between(-0.22, 0.22),
      bar % BARS_IN_PHRASE === 0,
    );
  }
  push(last + 1, 0, false);

  const totals = [{ cost: 0, from: 0 }];
  const longest = 5 * seconds * FRAMES_PER_SECOND;
  for (let to = 1; to < points.length; to++) {
    totals[to] = { cost: Infinity, from: 0 };
    for (let from = to - 1; from >= 0; from--) {
      const length = points[to].frame - points[from].frame;
      const shots = points[to].wanted - points[from].wanted;
      const overruns = (points[to - 1].phrases - points[from].phrases) * Math.min(1.5, (3 / seconds) ** 3);
      const fit = length < SHORTEST_SHOT ? 1e3 : Math.log(shots) ** 2 * Math.max(1, shots);
      const cost = totals[from].cost + fit + overruns + points[to].cost;
      if (cost < totals[to].cost) totals[to] = { cost, from };
      if (length > longest) break;
    }
  }
  const starts: number[] = [];
  for (let at = points.length - 1; at > 0; at = totals[at].from) starts.push(points[totals[at].from].frame);
  return starts.reverse();
}
