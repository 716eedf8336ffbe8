import { FRAMES_PER_SECOND } from '../../../document/project.ts';
import { type FrameRange, subtractRanges, touches } from '../../../document/ranges.ts';
import type { Detail } from '../../../document/shot-facts.ts';
import type { Track } from '../../../document/track.ts';
import { mean, mix } from '../../../math/numbers.ts';
import type { Random } from '../../../math/random.ts';
import { framesOf } from '../../../math/signals.ts';
import { distanceBetween } from '../../../math/vectors.ts';
import { SIDES } from '../events/dance-event.ts';
import { framesIn } from '../events/runs.ts';
import type { BodyPart } from '../framing/body-proxy.ts';
import { isShown, partAt } from '../framing/performance.ts';
import { type Cues, cuesOfActors } from './cues.ts';
import { type CutCandidate, candidateNear } from './cut-candidates.ts';
import { areEqual } from './cut-points.ts';
import { type Activity, framesDoing } from './dancer-cues.ts';
import { levelOver } from './drive.ts';
import { dancedFrames, type Slot } from './slot.ts';

/** In body heights a second. An insert of a hand that is faster than this is a blur. */
const FAST_HAND = 0.9;
/** In frames: how long an insert may be, and the least time between two. */
const [LONGEST, SPACING] = [60, 150];

/** Films an insert of a slot's featured dancer, or returns undefined if it cannot be done well. */
export type InsertFilmer = (slot: Slot, detail: Detail) => Track | undefined;

interface Option {
  /** The slot that the insert takes, or takes one end of. */
  readonly index: number;
  readonly slot: Slot;
  readonly detail: Detail;
  readonly score: number;
}

/** How well each insert would suit a shot: the feet on footwork, and a hand that is held out and moves slowly. */
function scoresOf(cues: Cues, { range, casts, spread }: Slot): [Detail, number][] {
  const [dancer] = cuesOfActors(cues, casts[0].slice(0, 1));
  const { performance } = dancer;
  const share = (activity: Activity): number => framesDoing([dancer], activity, range) / framesIn(range);
  const isBusy = share('turn') + share('floor') + share('jump') > 0 || touches(spread, ...range);
  if (isBusy || range.some((frame) => !isShown(performance, frame))) return [];
  const over = (value: (frame: number) => number): number => mean(framesOf(range, value)) / performance.proxy.height;
  const at = (part: BodyPart, frame: number) => partAt(performance, part, frame);
  const gap = (a: BodyPart, b: BodyPart): number => over((frame) => distanceBetween(at(a, frame), at(b, frame)));
  const speed = (part: BodyPart): number =>
    over((frame) => distanceBetween(at(part, frame), at(part, frame + 1)) * FRAMES_PER_SECOND);
  const hands = SIDES.map((side) => {
    const palm = `${side}Palm` as const;
    const raised = over((frame) => at(palm, frame)[1] - at('hips', frame)[1]);
    // A hand by the face is a matter for a close-up, and one that hangs or lies on the body says nothing.
    const isHeldOut = raised > 0.06 && (['head', 'chest', 'hips'] as const).every((part) => gap(palm, part) > 0.19);
    return isHeldOut ? 0.9 - speed(palm) / FAST_HAND : -Infinity;
  });
  const stepping = Math.min(1, Math.max(speed('leftFoot'), speed('rightFoot')) / 0.4);
  const feet = 0.45 * stepping + 0.45 * share('footwork') - 0.4 * speed('hips');
  const taken = share('gesture') + share('note');
  const ofHands: [Detail, number][] =
    gap('leftPalm', 'rightPalm') < 0.13
      ? [['hands', Math.min(...hands) + 0.1]]
      : SIDES.map((side, index) => [`${side}Hand`, hands[index]]);
  return [...ofHands, ['feet', feet] as [Detail, number]].map(([detail, score]) => [detail, score - 0.7 * taken]);
}

/** The frames of a slot that an insert could take: all of a short one, or either end of a long one. */
function partsOf(cues: Cues, slots: readonly Slot[], index: number, candidates: readonly CutCandidate[]): FrameRange[] {
  const {
    range: [first, last],
    role,
  } = slots[index];
  if (last - first < LONGEST) return role === undefined || role === 'burst' ? [[first, last]] : [];
  const length = mix(32, 48, cues.gentleness);
  const repeats = (by: number, frames: number): boolean =>
    slots[index + by] !== undefined && areEqual(framesIn(slots[index + by].range), frames);
  const [head, tail] = [first + length, last + 1 - length].map((frame) => {
    const cut = candidateNear(candidates, frame, 12);
    return cut === undefined || repeats(-1, cut - first) || repeats(1, last + 1 - cut) ? undefined : cut;
  });
  const ends: FrameRange[] = [];
  if (head !== undefined && last - head >= length && role !== 'opening' && role !== 'lift')
    ends.push([first, head - 1]);
  if (tail !== undefined && tail - first >= 2 * length && role !== 'closing') ends.push([tail, last]);
  return ends;
}

/** Makes inserts where they suit the dance best, well apart, until they take `share` of the frames. */
export function withInserts(
  cues: Cues,
  slots: readonly Slot[],
  {
    share,
    candidates,
    film,
  }: { readonly share: number; readonly candidates: readonly CutCandidate[]; readonly film: InsertFilmer },
  random: Random,
): Slot[] {
  let left = share * Math.min(dancedFrames([0, cues.end], slots), 1.5 * dancedFrames(cues.danced, slots));
  let options = (share > 0 ? slots : []).flatMap((whole, index) =>
    partsOf(cues, slots, index, candidates)
      .filter((range) => touches([cues.danced], ...range))
      .flatMap((range): Option[] => {
        const slot: Slot = { ...whole, range, role: undefined };
        // An insert is a close shot, so it belongs where the dance asks for one. A cut that is there already is better.
        const fit = -0.55 * levelOver(cues.breadth, ...range) + (framesIn(range) === framesIn(whole.range) ? 0.2 : 0);
        const odds = random.between(0, 0.2) - (framesIn(range) < 16 ? 0.15 : 0);
        return scoresOf(cues, slot).map(([detail, score]) => ({ index, slot, detail, score: score + fit + odds }));
      }),
  );
  const chosen = new Map<number, Slot>();
  for (;;) {
    options = options.filter(({ score, slot }) => score > -1.5 && framesIn(slot.range) < 2 * left);
    if (options.length === 0) break;
    const best = options.reduce((a, b) => (b.score > a.score ? b : a));
    const camera = film(best.slot, best.detail);
    options = options.filter((option) => option !== best);
    if (!camera) continue;
    chosen.set(best.index, { ...best.slot, insert: { detail: best.detail, camera } });
    left -= framesIn(best.slot.range);
    options = options.flatMap((option) => {
      const gap = Math.abs(option.slot.range[0] - best.slot.range[0]);
      const sameness = (option.detail === 'feet') === (best.detail === 'feet') ? 0.5 : 0.2;
      const score = option.score - sameness * Math.max(0, 1 - gap / (6 * SPACING));
      return gap < SPACING || Math.abs(option.index - best.index) < 2 ? [] : { ...option, score };
    });
  }
  return slots.flatMap((slot, index) => {
    const insert = chosen.get(index);
    if (!insert) return slot;
    const rest = subtractRanges([slot.range], [insert.range]).map((range) => ({ ...slot, range }));
    return [insert, ...rest].sort((a, b) => a.range[0] - b.range[0]);
  });
}
