import type { Shot } from '../../../playback/scene/shots.ts';
import { inferSubject, lookAt } from '../framing/infer-subject.ts';
import type { Lens } from '../framing/lens.ts';
import { isShown } from '../framing/performance.ts';
import { showsPart } from '../framing/shown.ts';
import { knownSubject, type Subject } from '../framing/subject.ts';
import type { BodySwap } from './refit-views.ts';

/**
 * The subject of a shot on the bodies that it was made for, which the fitted shot must show. It is steady if it was in
 * the picture on every frame, so that the fitted shot can be judged by it.
 */
export function subjectOfOriginal(
  shot: Shot,
  swaps: readonly BodySwap[],
  lenses: readonly Lens[],
): { subject: Subject; isSteady: boolean } {
  const dancers = swaps.map(({ from }) => from);
  const ids = dancers.map(({ actor }) => actor);
  const known = knownSubject(shot, ids);
  if (known) return { subject: known, isSteady: true };
  const subject = inferSubject(shot, lookAt({ first: shot.first, lenses, dancers }));
  const { part } = subject;
  const filmed = dancers.filter(({ actor }) => subject.dancers.includes(actor));
  const holds = (lens: Lens, frame: number): boolean =>
    filmed.every(
      (dancer) => !isShown(dancer, frame) || (part && part !== 'bone' && showsPart(dancer, part, frame, lens, 0.1)),
    );
  return { subject, isSteady: lenses.every((lens, step) => holds(lens, shot.first + step)) };
}
