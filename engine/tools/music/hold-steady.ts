import { mean } from '../../math/numbers.ts';
import { usualPeriod } from './follow-tempo.ts';
import { accentNear } from './pulse.ts';
import { type SteadyBeats, stepsBetween } from './steady-beats.ts';

/** In steps: a beat this near the steady grid is on it, and one within `EXACT` of it was played to a click. */
const [ON_GRID, EXACT] = [2, 1];
/** Fewer beats than this on the grid in a row are there by chance. */
const FEWEST_ON_GRID = 4;
/** A passage leaves a click if its own beats meet this many times the accents, and so many strong hits more. */
const [STRONGER, MORE_HITS] = [1.8, 4];

/** A pause may start the click anew, so beside one this many times the accents are enough. */
const AFTER_PAUSE = 1.35;
/** An accent below this is no hit. */
const FAINT = 0.2;

/** The nearest step on the steady grid, with each beat divided into `parts`. */
const onGrid = ({ period, phase }: SteadyBeats, step: number, parts = 1): number =>
  phase + (Math.round(((step - phase) * parts) / period) * period) / parts;

/** A pause of half a beat makes the steady tempo come out doubled, since only the half beats run through the song. */
function atLevelOf(beats: readonly number[], steady: SteadyBeats): SteadyBeats {
  if (Math.abs(usualPeriod(beats) / steady.period - 2) > 0.05) return steady;
  const grids = [0, steady.period].map((by) => ({
    bpm: steady.bpm / 2,
    period: 2 * steady.period,
    phase: steady.phase + by,
  }));
  const [even, odd] = grids.map(
    (grid) => beats.filter((step) => Math.abs(step - onGrid(grid, step)) <= ON_GRID).length,
  );
  return grids[odd > even ? 1 : 0];
}

/** Whether nothing is struck for longer than a beat, somewhere within eight beats of a step. */
function pausesNear(accents: Float32Array, step: number, period: number): boolean {
  let quiet = 0;
  return accents.subarray(Math.max(0, step - 8 * period), step + 8 * period).some((accent) => {
    quiet = accent < FAINT ? quiet + 1 : 0;
    return quiet > 1.2 * period;
  });
}

/** The passages that leave the steady grid, as the indices of the beats on it before and after. */
function departures(beats: readonly number[], steady: SteadyBeats): [before: number, after: number][] {
  const passages: [number, number][] = [];
  let [before, run] = [-1, 0];
  for (const [beat, step] of beats.entries()) {
    const follows = run === 0 || step - beats[beat - 1] < 1.5 * steady.period;
    run = Math.abs(step - onGrid(steady, step)) > ON_GRID ? 0 : follows ? run + 1 : 1;
    if (run === FEWEST_ON_GRID && beat - run > before) passages.push([before, beat - run + 1]);
    if (run >= FEWEST_ON_GRID) before = beat;
  }
  return before < beats.length - 1 ? [...passages, [before, beats.length]] : passages;
}

/**
 * Puts the followed beats back on the steady grid, except where the song clearly leaves it: syncopation and rests can
 * lead a follower astray. Undefined if the song never leaves the grid.
 */
export function holdSteady(accents: Float32Array, beats: readonly number[], found: SteadyBeats): number[] | undefined {
  const steady = atLevelOf(beats, found);
  const hitsOn = (steps: readonly number[]): number => mean(steps.map((step) => accentNear(accents, step)));
  const keepsTo = (steps: readonly number[], parts: number): boolean => {
    const exact = steps.filter((step) => Math.abs(step - onGrid(steady, step, parts)) < EXACT);
    return hitsOn(exact) * exact.length > 0.5 * hitsOn(steps) * steps.length;
  };
  const isClick = keepsTo(beats, 2);
  const held = beats.map((step) => (isClick ? onGrid(steady, step) : step));
  let leaves = false;
  for (const [before, after] of departures(beats, steady).reverse()) {
    const own = beats.slice(before + 1, after);
    const half = steady.period / 2;
    const even = stepsBetween(
      steady,
      before < 0 ? -1 : beats[before] + half,
      (beats[after] ?? accents.length + half) - half,
    );
    const returns = before >= 0 && after < beats.length && Math.abs(own.length - even.length) <= 1;
    const pauses = [beats[before], beats[after]].some(
      (seam) => seam !== undefined && pausesNear(accents, seam, steady.period),
    );
    const isSyncopation = returns
      ? keepsTo(own, 4) || keepsTo(own, 3)
      : keepsTo(own, 2) && hitsOn(even) > FAINT && !pauses;
    const gain = (hitsOn(own) - hitsOn(even)) * own.length;
    const isReal = isClick
      ? !isSyncopation && hitsOn(own) > (pauses ? AFTER_PAUSE : STRONGER) * hitsOn(even) && gain > MORE_HITS
      : gain > 0;
    leaves ||= isReal && gain > MORE_HITS / 2;
    held.splice(before + 1, own.length, ...(isReal ? own : even));
  }
  return leaves ? held : undefined;
}
