import type { ActorId } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import type { ShotSize } from '../../../document/shot-facts.ts';
import { singersAt } from '../../../document/singers.ts';
import type { Random } from '../../../math/random.ts';
import { distanceBetween } from '../../../math/vectors.ts';
import { framesIn } from '../events/runs.ts';
import { onStage, partAt } from '../framing/performance.ts';
import type { Cues } from './cues.ts';
import { type DancerCues, framesDoing } from './dancer-cues.ts';

/** The dancers of a shot, the featured one first. */
export type Cast = readonly ActorId[];

export const idOf = ({ performance }: DancerCues): ActorId => performance.actor;

export function presentIn({ dancers }: Cues, range: FrameRange): DancerCues[] {
  const shown = onStage(
    dancers.map(({ performance }) => performance),
    range,
  );
  return dancers.filter(({ performance }) => shown.includes(performance));
}

/** Those whom the row names or, where it says nothing, whose lips move. If that is nobody, it is everyone. */
export function singersIn(cues: Cues, range: FrameRange): DancerCues[] {
  const [present, named] = [presentIn(cues, range), singersAt(cues, (range[0] + range[1]) >> 1)];
  const singers = present.filter((dancer) =>
    named ? named.includes(idOf(dancer)) : framesDoing([dancer], 'singing', range, 0.3) > 0.2 * framesIn(range),
  );
  return singers.length > 0 ? singers : present;
}

/**
 * Whom a shot of this size should film, and then ever larger casts for when that cannot be done cleanly. `seen` holds
 * the frames for which each dancer has been featured, so that those who sing together get equal shares.
 */
export function castsFor(
  cues: Cues,
  range: FrameRange,
  size: ShotSize,
  seen: ReadonlyMap<ActorId, number>,
  random: Random,
): Cast[] {
  const [present, singers] = [presentIn(cues, range), singersIn(cues, range)];
  const due = singers.map((dancer) => (seen.get(idOf(dancer)) ?? 0) + random.between(0, 60));
  const featured = singers[due.indexOf(Math.min(...due))];
  const middle = (range[0] + range[1]) >> 1;
  const gapTo = ({ performance }: DancerCues): number =>
    distanceBetween(partAt(performance, 'hips', middle), partAt(featured.performance, 'hips', middle));
  const around = (dancers: readonly DancerCues[]): Cast =>
    [featured, ...dancers.filter((each) => each !== featured).sort((a, b) => gapTo(a) - gapTo(b))].map(idOf);
  const [voices, everyone] = [around(singers), around(present)];
  const isSolo = voices.length === 1;
  const partner = present.find((dancer) => idOf(dancer) === voices[1]);
  // Two who stand far apart only fit a full shot.
  const pairs = (most: number): boolean =>
    partner !== undefined && gapTo(partner) < most * featured.performance.proxy.height;
  const count = {
    face: 1,
    bust: 1,
    waist: pairs(0.55) && random.chance(0.6) ? 2 : 1,
    knee: voices.length < everyone.length ? voices.length : pairs(0.8) || random.chance(0.4) ? 2 : 1,
    full: isSolo && random.chance(0.5) ? everyone.length : voices.length,
    wide: everyone.length,
  }[size];
  const wanted = count === everyone.length && (size === 'full' || size === 'wide') ? everyone : voices.slice(0, count);
  const pair = (isSolo ? everyone : voices).slice(0, 2);
  return [wanted, pair, everyone].filter((cast, at, casts) => casts.slice(0, at).every((c) => c.length < cast.length));
}
