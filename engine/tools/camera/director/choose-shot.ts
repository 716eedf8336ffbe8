import type { ActorId } from '../../../document/project.ts';
import { SIZES } from '../../../document/shot-facts.ts';
import { mean } from '../../../math/numbers.ts';
import type { Random } from '../../../math/random.ts';
import { framesOf } from '../../../math/signals.ts';
import { fovOf, halfTangent } from '../../../playback/sampling/scene-keys.ts';
import { framesIn } from '../events/runs.ts';
import {
  type Composed,
  composeShot,
  type Filmed,
  type Plan,
  type Setup,
  sketchShot,
  strainOf,
} from '../framing/compose.ts';
import { crowding } from '../framing/group-costs.ts';
import { isShown, withStandIns } from '../framing/performance.ts';
import type { Cast } from '../storyboard/casting.ts';
import { motionFeaturesOf } from '../storyboard/motion-features.ts';
import type { Slot } from '../storyboard/slot.ts';
import type { Angle } from '../storyboard/styles.ts';
import type { Neighbours, Production } from './production.ts';
import { candidateOf, type ShotCandidate } from './shot-candidates.ts';
import { CROWDED, clearFraction, cutCost, FORBIDDEN, facingCost, sameness, troubleCost } from './shot-costs.ts';
import { type Design, randomAngle, randomDesign, topped } from './shot-design.ts';

export interface Choice {
  readonly candidate: ShotCandidate;
  readonly composed: Composed;
  /** Who the shot keeps in the picture. */
  readonly filmed: Filmed;
  /** True if scenery blocks the view and no unobstructed shot was found. */
  readonly hidden: boolean;
  readonly cost: number;
}

/** How many designs are sketched for a solo and for a group, and how many of the best are then tried on every frame. */
const [SKETCHED, SKETCHED_IN_GROUP, REHEARSED] = [12, 28, 4];
/** A shot that costs less than this is good enough to stop looking. */
const ACCEPTABLE = 5;
/** What a recalled shot is preferred by. */
const RECALL = 3;

/** A view from the front and slightly above, with room to spare, which almost always works. */
const SAFE: Partial<Design> = {
  pitch: 8,
  yaw: 0,
  roll: 0,
  across: 0,
  lens: 24,
  change: { scale: 1, pitch: 0, yaw: 0, roll: 0, across: 0 },
};

/** The same framing from `fraction` of the distance, through a wider lens. */
function nearer(plan: Plan, fraction: number): Plan {
  const widen = (setup: Setup): Setup => ({
    ...setup,
    fov: Math.min(70, Math.ceil(fovOf(halfTangent(setup.fov) / fraction))),
  });
  return { ...plan, from: widen(plan.from), to: widen(plan.to) };
}

/** The featured dancer, with a stand-in while she is hidden, and those of the others who are there throughout. */
export function filmedOf({ performances, aspect }: Production, { range }: Slot, cast: Cast): Filmed {
  const byId = (id: ActorId) => performances.filter(({ actor }) => actor === id);
  const [featured, ...others] = cast.flatMap(byId);
  const staying = others.filter((each) => range.every((frame) => isShown(each, frame)));
  return { dancers: [withStandIns(featured, performances, range), ...staying], range, aspect };
}

/** What to try, each with its penalty: the slot as it is, at the sizes beside it, and with larger casts. */
function attemptsOf(slot: Slot, isGroup: boolean): [Slot, Cast, penalty: number][] {
  const [cast, ...larger] = slot.casts;
  const resized = (by: number): Slot[] => {
    const size = SIZES[SIZES.indexOf(slot.size) + by];
    return size && !slot.keepsSize ? [{ ...slot, size, sweep: undefined }] : [];
  };
  const tighter = isGroup && slot.spread.length === 0 && !slot.isFloorWork ? [...resized(-1), ...resized(-2)] : [];
  return [
    [slot, cast, 0],
    [slot, cast, 0],
    ...[...tighter, ...resized(1)].map((each): [Slot, Cast, number] => [each, cast, 1.5]),
    ...larger.map((each, at): [Slot, Cast, number] => [{ ...slot, sweep: undefined }, each, 2.5 + at]),
  ];
}

/** Sketches shots for a slot, tests the most promising against the dance, and returns the best. */
export function chooseShot(production: Production, given: Slot, neighbours: Neighbours, random: Random): Choice {
  const { style, performances } = production;
  const { range } = given;
  const isGroup = performances.length > 1;
  const samples = framesOf(range, (frame) => frame, Math.ceil(framesIn(range) / (isGroup ? 6 : 2)));
  let best: Choice | undefined;

  const rehearse = (candidate: ShotCandidate, filmed: Filmed, baseCost: number): void => {
    let composed = composeShot(candidate.plan, filmed);
    const costOf = (): number => {
      const strain = strainOf(
        filmed.dancers.length > 1 ? { ...composed, widened: Math.sqrt(composed.widened) } : composed,
      );
      return (
        baseCost + strain + cutCost(neighbours, filmed, composed.lenses) + troubleCost(production, filmed, composed)
      );
    };
    let cost = costOf();
    if (best && cost >= best.cost) return;
    const clear = clearFraction(production, filmed, composed);
    let hidden = false;
    if (clear < 1) {
      composed = composeShot(nearer(candidate.plan, 0.85 * clear), filmed);
      hidden = clearFraction(production, filmed, composed) < 1;
      cost = costOf() + (hidden ? FORBIDDEN / 8 : 1 - clear);
    }
    if (!best || cost < best.cost) best = { candidate, composed, filmed, hidden, cost };
  };
  for (const [slot, cast, penalty] of attemptsOf(given, isGroup)) {
    if (best && best.cost < Math.max(ACCEPTABLE, penalty)) break;
    const filmed = filmedOf(production, slot, cast);
    const features = motionFeaturesOf(filmed.dancers[0], range);
    const sketch = (design: Design, preference: number) => {
      const candidate = candidateOf(design, slot, filmed, features);
      const baseCost =
        penalty + preference + sameness(candidate, neighbours.earlier) + facingCost(candidate, features.gaze);
      const lenses = sketchShot(candidate.plan, filmed, samples);
      const crowded = mean(lenses.map((lens, at) => crowding(performances, filmed.dancers, samples[at], lens, 1.3)));
      return {
        candidate,
        baseCost,
        estimate: baseCost + cutCost(neighbours, filmed, lenses) + 0.35 * CROWDED * crowded,
      };
    };
    // Most designs share one angle, and later ones cost more, or those that are easiest to film would always win.
    const angle = randomAngle(style, slot, random);
    const angleOf = (index: number): Angle => (index % 3 < 2 ? angle : randomAngle(style, slot, random));
    const sketches = Array.from({ length: isGroup ? SKETCHED_IN_GROUP : SKETCHED }, (_, index) =>
      sketch(
        randomDesign(style, slot, angleOf(index), features, random),
        Math.min(1.5, 0.15 * index) + (index % 3 < 2 ? 0 : 1),
      ),
    );
    if (neighbours.recalled) sketches.push(sketch(topped(neighbours.recalled, style), -RECALL));
    for (const { candidate, baseCost, estimate } of sketches
      .sort((a, b) => a.estimate - b.estimate)
      .slice(0, REHEARSED)) {
      if (!best || estimate < best.cost) rehearse(candidate, filmed, baseCost);
    }
  }
  if (best && best.cost < FORBIDDEN / 2) return best;
  const wide: Slot = { ...given, size: 'wide', sweep: undefined };
  const filmed = filmedOf(production, wide, given.casts[given.casts.length - 1]);
  const features = motionFeaturesOf(filmed.dancers[0], range);
  rehearse(
    candidateOf({ ...randomDesign(style, wide, 'level', features, random), ...SAFE }, wide, filmed, features),
    filmed,
    0,
  );
  return best as Choice;
}
