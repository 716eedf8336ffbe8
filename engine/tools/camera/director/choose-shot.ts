import { type ActorId, FRAMES_PER_SECOND } from '../../../document/project.ts';
import type { ShotSize } from '../../../document/shot-facts.ts';
import { clamp, DEGREE } from '../../../math/numbers.ts';
import type { Random } from '../../../math/random.ts';
import { halfTangent } from '../../../playback/sampling/scene-keys.ts';
import { type Composed, composeShot, type Plan, type Setup, strainOf } from '../framing/compose.ts';
import { isShown, onStage, withStandIns } from '../framing/performance.ts';
import { bySize, pictureHeight } from '../framing/sizes.ts';
import { motionFeaturesOf, suits } from './motion-features.ts';
import { type Brief, randomCandidate, type ShotCandidate } from './shot-candidates.ts';
import {
  clearFraction,
  cutCost,
  FORBIDDEN,
  facingCost,
  lookOf,
  lookThrough,
  sameness,
  troubleCost,
} from './shot-costs.ts';
import type { Production, Slot } from './slot.ts';

export interface Choice {
  readonly candidate: ShotCandidate;
  readonly composed: Composed;
  /** The dancers whom the shot keeps in the picture. */
  readonly dancers: readonly ActorId[];
  /** True if scenery blocks the view and no unobstructed shot was found. */
  readonly hidden: boolean;
}

/** In a hand-keyed camera, about this fraction of the time shows the whole body. */
const FAR_FRACTION = 0.3;
const CANDIDATES = 14;
const REHEARSED = 4;

/** The same framing from `fraction` of the distance, through a wider lens. */
function nearer(plan: Plan, fraction: number): Plan {
  const widen = (setup: Setup): Setup => ({
    ...setup,
    fov: Math.min(70, Math.ceil((2 * Math.atan(halfTangent(setup.fov) / fraction)) / DEGREE)),
  });
  return { ...plan, from: widen(plan.from), to: widen(plan.to) };
}

function sizeWeights(
  { performances, style, usual }: Production,
  { role, earlier, drive, far = 0 }: Slot,
  brief: Brief,
): Record<ShotSize, number> {
  const lastWhole = earlier.findLastIndex(({ size }) => size === 'full' || size === 'wide');
  const overdue = clamp((earlier.length - 1 - lastWhole) / 4, 0.4, 3);
  // Limits full and wide shots, so that even a dance full of leaps is not filmed entirely from afar.
  const farDamping = Math.exp(
    -(12 - 7 * Math.max(brief.features.leap, brief.features.travel)) * Math.max(0, far - FAR_FRACTION),
  );
  const weight = (size: ShotSize): number => {
    const whole = size === 'full' || size === 'wide';
    // Weaker for shots that last long: there are few of those, and too many of them would be full or wide.
    const roleWeight = (role !== 'lift' && size === 'wide' ? 40 : 8) * Math.min(1, 2.5 / brief.seconds);
    // The closing shot of a group should show everyone.
    const farWeight =
      role === 'closing' && performances.length > 1
        ? roleWeight
        : farDamping * (role ? roleWeight : overdue * (0.6 + 0.8 * drive));
    const brevity = size === 'face' && brief.seconds > 3 ? 0.6 : 1;
    const norm = (whole ? Math.max : Math.min)(1, (usual?.[size] ?? 1) + 0.02);
    const suited = suits(brief.features, size) / norm ** 0.85;
    return style.sizes[size] * suited * (whole ? farWeight : brevity);
  };
  return bySize(weight);
}

/** Generates shot candidates, tests the most promising against the dance, and returns the best. */
export function chooseShot(production: Production, slot: Slot, random: Random): Choice {
  const { style, aspect } = production;
  const { range, drive, role } = slot;
  const cast = production.performances.filter(({ actor }) => slot.dancers?.includes(actor) ?? true);
  const present = onStage(cast, range);
  const featured = present[random.chance(0.5) ? 0 : Math.floor(random.between(0, present.length))];
  const dancer = withStandIns(featured, present, range);
  const group = present.filter((each) => each !== featured && range.every((frame) => isShown(each, frame)));
  const seconds = (range[1] - range[0] + 1) / FRAMES_PER_SECOND;
  const brief: Brief = {
    style,
    proxy: dancer.proxy,
    features: motionFeaturesOf(dancer, range),
    seconds,
    drive,
    aspect,
  };
  const weights = sizeWeights(production, slot, brief);
  const fitting =
    role === 'closing' ? ['pull', 'reveal'] : role === 'opening' ? ['push', 'crane'] : ['reveal', 'pull', 'orbit'];

  let best: (Choice & { cost: number }) | undefined;
  const rehearse = (candidate: ShotCandidate, baseCost: number): void => {
    const subject = { dancers: candidate.plan.feet || slot.together ? [dancer, ...group] : [dancer], range, aspect };
    let composed = composeShot(candidate.plan, subject);
    const costOf = (): number => {
      const frames = [range[0], (range[0] + range[1]) >> 1, range[1]];
      const looks = frames.map((frame) => lookThrough(composed.lenses[frame - range[0]], dancer, frame));
      const strain = strainOf(subject.dancers.length > 1 ? { ...composed, widened: 1 } : composed);
      return baseCost + strain + cutCost(slot, dancer, looks) + troubleCost(production, subject, composed);
    };
    let cost = costOf();
    if (best && cost >= best.cost) return;
    const clear = clearFraction(production, subject, composed);
    let hidden = false;
    if (clear < 1) {
      composed = composeShot(nearer(candidate.plan, 0.85 * clear), subject);
      hidden = clearFraction(production, subject, composed) < 1;
      cost = costOf() + (hidden ? FORBIDDEN / 8 : 1 - clear);
    }
    if (!best || cost < best.cost)
      best = { candidate, composed, hidden, cost, dancers: subject.dancers.map(({ actor }) => actor) };
  };
  for (let round = 0; round < 4 && (!best || best.cost > FORBIDDEN / 12); round++) {
    // Most candidates share one randomly drawn size, or the sizes that are easiest to shoot would always win.
    const drawn = slot.size ?? random.pick(weights);
    const candidates = Array.from({ length: CANDIDATES }, (_, index) => {
      const candidate = randomCandidate(index % 3 < 2 || slot.size ? drawn : random.pick(weights), brief, random);
      const penalty =
        (candidate.size === drawn ? 0 : 1.2) + 0.12 * index + (role && !fitting.includes(candidate.gesture) ? 1.5 : 0);
      const baseCost = penalty + sameness(candidate, slot.earlier) + facingCost(candidate, brief.features.gaze);
      const [start, end] = [lookOf(candidate.plan.from), lookOf(candidate.plan.to)];
      return { candidate, baseCost, estimate: baseCost + cutCost(slot, dancer, [start, start, end]) };
    });
    for (const { candidate, baseCost, estimate } of candidates
      .sort((a, b) => a.estimate - b.estimate)
      .slice(0, REHEARSED)) {
      if (!best || estimate < best.cost) rehearse(candidate, baseCost);
    }
  }
  if (best && best.cost < FORBIDDEN / 2) return best;
  // If every candidate breaks a rule, fall back to a wide shot from slightly above.
  const safe: Setup = {
    height: pictureHeight(dancer.proxy, 'wide'),
    rotation: [-8 * DEGREE, 0, 0],
    fov: 24,
    across: 0,
  };
  const candidate = randomCandidate('wide', brief, random);
  rehearse({ ...candidate, plan: { ...candidate.plan, from: safe, to: safe, feet: true } }, 0);
  return best as Choice;
}
