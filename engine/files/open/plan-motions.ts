import { type Actor, type ActorId, findActor } from '../../document/project.ts';
import { modelOf } from '../../playback/skeleton/models.ts';
import type { MotionChoice, Opening, PlanOptions } from './motion-choices.ts';
import { choiceFor, isRival, modelMotions } from './motion-choices.ts';
import { cluesFor, compareClues } from './motion-clues.ts';
import { roleOf } from './motion-role.ts';
import type { OpenedMotion, Recipient } from './opened.ts';
import { placeOf } from './place-of.ts';

/** Where one motion goes. */
export interface Assignment {
  /** Absent if there is no model for the motion yet. */
  readonly actor?: ActorId;
  /** True if another actor would have suited equally well. */
  readonly isGuess: boolean;
  /** A motion that goes to the same actor, and moves the same tracks at the same time. */
  readonly rival?: OpenedMotion;
  /** For the one face motion of a group: all the dancers whom it suits, to offer to the user. */
  readonly sharedBy?: readonly ActorId[];
}

export type MotionPlan = ReadonlyMap<OpenedMotion, Assignment>;

interface Pairing {
  readonly motion: OpenedMotion;
  readonly actor: Actor;
  readonly clues: readonly number[];
}

/** One motion's pairings with actors. Each clue is relative to its lowest score among those actors. */
function pairingsOf(
  { added, models }: Opening,
  motion: OpenedMotion,
  actors: readonly Actor[],
  follows?: Actor,
): Pairing[] {
  const placeOfActor = ({ id, asset }: Actor): string =>
    [...added].find(([, actor]) => actor.id === id)?.[0].origin?.place ?? (asset ? placeOf(asset) : '');
  const all = actors.map((actor) => [
    ...cluesFor(motion, { actor, model: modelOf(models, actor), place: placeOfActor(actor) }),
    Number(actor === follows),
  ]);
  const least = (at: number): number => Math.min(...all.map((clues) => clues[at]));
  return actors.map((actor, index) => ({ motion, actor, clues: all[index].map((clue, at) => clue - least(at)) }));
}

export function actorOfRecipient({ project, added }: Opening, recipient: Recipient | undefined): Actor | undefined {
  return findActor(project, typeof recipient === 'object' ? added.get(recipient)?.id : recipient);
}

/** Assigns each motion to an actor, clearest pairing first. No actor gets two rival motions while another is free. */
export function planMotions(opening: Opening, options: PlanOptions): MotionPlan {
  const motions = modelMotions(opening.opened);
  const plan = new Map<OpenedMotion, Assignment>();
  /** For each motion, the rival that each actor has been given. */
  const rivals = new Map(motions.map((motion) => [motion, new Map<ActorId | undefined, OpenedMotion>()]));
  const give = (motion: OpenedMotion, actor: ActorId | undefined, isGuess: boolean): void => {
    plan.set(motion, { actor, isGuess, rival: rivals.get(motion)?.get(actor) });
    for (const [other, taken] of rivals)
      if (!plan.has(other) && !taken.has(actor) && isRival(motion, other)) taken.set(actor, motion);
  };

  const open = new Map<OpenedMotion, MotionChoice & Record<'usual' | 'extra', Pairing[]>>();
  for (const motion of motions) {
    const given = actorOfRecipient(opening, motion.actor);
    const choice = given ? { actors: [given], byOrder: motion.isGuess } : choiceFor(opening, motion, options);
    const { actors, spare = [], follows } = choice;
    if (actors.length + spare.length <= 1) give(motion, actors[0]?.id, Boolean(choice.byOrder));
    else
      open.set(motion, {
        ...choice,
        usual: pairingsOf(opening, motion, actors, follows),
        extra: pairingsOf(opening, motion, spare),
      });
  }

  const isFree = ({ motion, actor }: Pairing): boolean => !rivals.get(motion)?.has(actor.id);
  const dances = ({ actor }: Pairing): number =>
    Number([...plan].some(([motion, assignment]) => assignment.actor === actor.id && roleOf(motion.model) !== 'face'));
  // Dances are assigned first, so that a face motion with no clue of its own goes to an actor that got a dance.
  for (const isFace of [false, true]) {
    for (;;) {
      const pairings = [...open].flatMap(([motion, { usual, extra }]) => {
        if ((roleOf(motion.model) === 'face') !== isFace) return [];
        return [usual.filter(isFree), extra.filter(isFree)].find(({ length }) => length > 0) ?? usual;
      });
      if (pairings.length === 0) break;
      const lead = (one: Pairing, other: Pairing): number =>
        compareClues(one.clues, other.clues) || (isFace ? dances(one) - dances(other) : 0);
      const best = pairings.reduce((top, each) => (lead(each, top) > 0 ? each : top));
      const competes = (other: Pairing): boolean =>
        other !== best &&
        (other.motion === best.motion || (other.actor === best.actor && isRival(best.motion, other.motion)));
      const { byOrder, follows } = open.get(best.motion) as MotionChoice;
      const isTied = pairings.some((other) => competes(other) && compareClues(other.clues, best.clues) === 0);
      give(best.motion, best.actor.id, Boolean(byOrder) || isTied || (follows ?? best.actor) !== best.actor);
      open.delete(best.motion);
      // A duet often comes with one lip file. Only its folder or its file name, the first two clues, would say whose it is.
      const isOnlyFace = isFace && motions.filter(({ model }) => roleOf(model) === 'face').length === 1;
      const isNobodys = pairings.every(({ clues: [folder, name] }) => folder === 0 && name === 0);
      const sharedBy = pairings.filter(dances).map(({ actor }) => actor.id);
      if (isOnlyFace && isNobodys && sharedBy.length > 1 && sharedBy.includes(best.actor.id))
        plan.set(best.motion, { ...plan.get(best.motion), isGuess: true, sharedBy });
    }
  }
  return new Map(motions.map((motion) => [motion, plan.get(motion) as Assignment]));
}
