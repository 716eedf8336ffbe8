import { type FrameRange, type FrameRanges, touches } from '../../../document/ranges.ts';
import { countBelow } from '../../../math/numbers.ts';
import { type Random, randomOf } from '../../../math/random.ts';
import { beatOfFrame, frameOfBeat } from '../../music/beat-grid.ts';
import type { Cues } from './cues.ts';
import { type CutCandidate, candidateFrom, candidateNear, cutCandidates } from './cut-candidates.ts';
import { levelOver } from './drive.ts';
import { fixedCuts, SHORTEST_FLASH, SHORTEST_SHOT } from './fixed-cuts.ts';
import type { Style } from './styles.ts';

export interface Cutting {
  /** The first frame of each shot. */
  readonly starts: readonly number[];
  readonly bursts: FrameRanges;
  readonly candidates: readonly CutCandidate[];
}

/** How many of the next lengths a shot may choose among. */
const HAND = 3;
/** The cost of a fourth equal shot in a row. */
const MONOTONOUS = 20;
/** Two shots whose lengths differ by less than this share look equally long. */
const EQUAL = 0.14;

export const areEqual = (a: number, b: number): boolean => Math.abs(Math.log(a / b)) < EQUAL;

/** The frame of an earlier chorus that a frame repeats, if it does. */
export function recalledFrame({ grid, passages }: Cues, frame: number): number | undefined {
  const passage = passages[countBelow(passages, ({ range }) => range[1], frame)];
  if (!passage?.recalls || frame < passage.range[0]) return undefined;
  const beats = Math.round(beatOfFrame(grid, passage.range[0]) - beatOfFrame(grid, passage.recalls[0]));
  const earlier = Math.round(frameOfBeat(grid, beatOfFrame(grid, frame) - beats));
  return earlier <= passage.recalls[1] ? earlier : undefined;
}

/** How much the breadth wanders about its trend over a shot. One framing cannot suit a shot in which it does. */
function unrest({ breadth }: Cues, first: number, last: number): number {
  const quarter = (last - first) / 4;
  const [a, b, c, d] = [0, 1, 2, 3].map((at) => levelOver(breadth, first + at * quarter, first + (at + 1) * quarter));
  return Math.abs(a + d - b - c) / 2 + (0.25 * Math.abs(a + b - c - d)) / 2;
}

/** Deals the style's lengths in random order, each once before any comes again, so that every stretch has them all. */
function dealer(lengths: readonly number[], random: Random): () => number {
  let deck: number[] = [];
  return () => {
    if (deck.length === 0) deck = [...lengths];
    return deck.splice(Math.floor(random.between(0, deck.length)), 1)[0];
  };
}

/** The cost of a shot of this length after these starts, which rises steeply with each shot that was as long. */
function monotony(starts: readonly number[], length: number): number {
  let equal = 0;
  const lengthOf = (back: number): number => starts[starts.length - back] - starts[starts.length - back - 1];
  while (areEqual(lengthOf(equal + 1), length)) equal++;
  return [0, 0.25, 1.5][equal] ?? MONOTONOUS;
}

/**
 * Cuts a range into shots. Each shot takes one of the next few lengths of the style, scaled by the drive, and ends on
 * the candidate that suits it best. `usual` is the median length in frames.
 * `before` lists the cuts that the camera has ahead of the range, for a chorus to recall.
 */
export function cutPoints(
  cues: Cues,
  style: Style,
  usual: number,
  [first, last]: FrameRange,
  seed: number,
  before: readonly number[] = [],
): Cutting {
  const candidates = cutCandidates(cues, [first, last]);
  const { cuts, bursts } = fixedCuts(cues, style, candidates, [first, last], usual, seed);
  const [random, starts] = [randomOf(seed, first, 1), [first]];
  const deal = dealer(style.lengths, random);
  const hand = Array.from({ length: HAND }, deal);
  const typical = style.seconds ? levelOver(cues.drive, ...cues.danced) : 0.5;

  /** The cut that ended the earlier chorus's shot, if the shot from `start` can repeat it. */
  const recalled = (start: number, end: number): number | undefined => {
    const then = recalledFrame(cues, start);
    const next = then === undefined ? undefined : [...before, ...starts].find((cut) => cut > then + 2);
    if (then === undefined || next === undefined) return undefined;
    const cut = candidateNear(candidates, start + next - then, 2);
    if (start + next - then > end - SHORTEST_SHOT) return end;
    return cut !== undefined && cut - start >= SHORTEST_FLASH && monotony(starts, cut - start) < MONOTONOUS
      ? cut
      : undefined;
  };
  const chosen = (start: number, end: number): number => {
    const pace = usual * 2 ** (1.4 * (typical - levelOver(cues.drive, start, start + usual)));
    const from = candidateFrom(candidates, start + SHORTEST_SHOT);
    const to = candidateFrom(candidates, Math.min(end - SHORTEST_SHOT + 1, start + 2 * pace * Math.max(...hand)));
    const isLast = end === cues.end + 1;
    const ends: CutCandidate[] = [
      ...candidates.slice(from, Math.max(to, from + 1)).filter(({ frame }) => frame <= end - SHORTEST_SHOT),
      { frame: end, weakness: -0.3, cost: 0, startsPhrase: false },
    ];
    let [best, phrases] = [{ cost: Infinity, frame: end, card: 0 }, 0];
    for (const { frame, weakness, cost: ofCut, startsPhrase } of ends) {
      const [length, left] = [frame - start, end - frame];
      // The opening and the ending are held, and no stub is left before a fixed cut.
      const hurried = start === 0 ? Math.max(0, Math.log(usual / length)) : 0;
      const stub = frame < end ? Math.max(0, Math.log(((isLast ? 1.3 : 0.45) * pace) / left)) : 0;
      const ofShot =
        ofCut +
        weakness * Math.min(2, length / 45) +
        0.6 * phrases * Math.min(1, (75 / usual) ** 2) +
        1.5 * unrest(cues, start, Math.min(frame - 1, start + 8 * usual)) +
        monotony(starts, length) +
        (isLast ? 4 : 1) * stub +
        4 * hurried +
        random.between(0, 0.25);
      hand.forEach((share, card) => {
        const cost = ofShot + 5 * Math.log(length / Math.max(SHORTEST_SHOT, share * pace)) ** 2 + 0.15 * card;
        if (cost < best.cost) best = { cost, frame, card };
      });
      phrases += Number(startsPhrase);
    }
    hand.splice(best.card, 1);
    hand.push(deal());
    return best.frame;
  };
  for (const end of [...cuts, last + 1]) {
    for (let start = starts[starts.length - 1]; start < end; start = starts[starts.length - 1]) {
      const cut = touches(bursts, start) ? end : recalled(start, end);
      // A chorus that returns may divide the longest of the shots that it recalls.
      starts.push(cut !== undefined && cut - start < 1.8 * usual ? cut : chosen(start, cut ?? end));
    }
  }
  // Fixed cuts can still make a fourth equal shot in a row, which is then joined to the third.
  const varied: number[] = [];
  for (const start of starts) {
    if (varied.length > 1 && monotony(varied, start - varied[varied.length - 1]) === MONOTONOUS) varied.pop();
    varied.push(start);
  }
  return { starts: varied.slice(0, -1), bursts, candidates };
}
