import type { Actor, ActorId, Project } from '../../document/project.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { hasKeys } from './default-model.ts';
import { isStage } from './is-stage.ts';
import { areRivals } from './motion-role.ts';
import type { Opened, OpenedMotion } from './opened.ts';
import { suitedActors } from './suited-actors.ts';

export interface PlanOptions {
  /** The model that is selected in the editor. It gets any motion that is opened without a model. */
  readonly actor?: ActorId;
  /** True if the files' order is meaningful, as on a command line, so a motion goes to the model before it. */
  readonly inOrder?: boolean;
}

/** The actors that a motion may go to, most likely first. With none, the motion waits for a model. */
export interface MotionChoice {
  readonly actors: readonly Actor[];
  /** Dancers with no keys, used if each of `actors` has already been given a rival motion. */
  readonly spare?: readonly Actor[];
  /** The actor that the order of the files suggests. */
  readonly follows?: Actor;
  /** True if only the order of the files ruled out other actors. */
  readonly byOrder?: boolean;
}

/** Consecutive models in the list of files, and the motions that follow them. */
interface Run {
  readonly actors: Actor[];
  readonly motions: OpenedMotion[];
  /** True if the models came from a project. */
  readonly isScene?: boolean;
}

export interface Opening {
  readonly project: Project;
  readonly opened: readonly Opened[];
  /** The actor that each model among the files has become. */
  readonly added: ReadonlyMap<Opened, Actor>;
  readonly models: Models;
}

export function modelMotions(opened: readonly Opened[]): OpenedMotion[] {
  return opened.flatMap((item) =>
    (item.kind === 'motion' || item.kind === 'pose') && item.model.tracks.size > 0 ? item : [],
  );
}

export function isRival(one: OpenedMotion, other: OpenedMotion): boolean {
  return one !== other && one.kind === 'motion' && other.kind === 'motion' && areRivals(one.model, other.model);
}

/** Only `suited` actors count, so a stage listed between a dancer and a dance does not separate them. */
function runsOf({ opened, added }: Opening, suited: readonly Actor[]): Run[] {
  const runs: Run[] = [{ actors: [], motions: [] }];
  const scene = opened.findLast((item) => item.kind === 'scene');
  const among = (actors: readonly (Actor | undefined)[]): Actor[] =>
    suited.filter(({ id }) => actors.some((actor) => actor?.id === id));
  for (const item of opened) {
    const last = runs[runs.length - 1];
    const actors = among(item === scene ? scene.project.actors : [added.get(item)]);
    if (actors.length === 0) last.motions.push(...modelMotions([item]));
    else if (item !== scene && !last.isScene && last.actors.length > 0 && last.motions.length === 0)
      last.actors.push(...actors);
    else runs.push({ actors, motions: [], isScene: item === scene });
  }
  return runs;
}

function choiceInOrder(opening: Opening, motion: OpenedMotion, suited: readonly Actor[]): MotionChoice {
  const run = runsOf(opening, suited).find(({ motions }) => motions.includes(motion)) as Run;
  const actors = run.actors.length > 0 ? run.actors : suited;
  const byOrder = actors.length > 1;
  if (run.motions.some((other) => isRival(motion, other))) return { actors, byOrder };
  const nearestFirst = run.actors.length > 0 && !run.isScene ? actors.toReversed() : actors;
  // The entries of an archive or a folder have no order of their own.
  const isListed = (item: Opened): boolean =>
    opening.added.get(item)?.id === nearestFirst[0]?.id && item.origin?.isListed === true;
  return {
    actors: motion.origin?.isListed && opening.opened.some(isListed) ? nearestFirst : nearestFirst.slice(0, 1),
    byOrder,
  };
}

function choiceInEditor(
  opening: Opening,
  motion: OpenedMotion,
  suited: readonly Actor[],
  chosen?: ActorId,
): MotionChoice {
  const { project, opened } = opening;
  const runs = runsOf(opening, suited).slice(1);
  const newcomers = runs.flatMap(({ actors }) => actors);
  if (newcomers.length === 0) {
    const actor = suited.find(({ id }) => id === chosen);
    if (!actor) return { actors: suited };
    const hasRival = modelMotions(opened).some((other) => isRival(motion, other));
    return { actors: hasRival ? suited : [actor] };
  }
  const spare = suited.filter((actor) => !newcomers.includes(actor) && !hasKeys(project, actor));
  const alternates = runs.every(({ actors, motions }) => actors.length === 1 && motions.length > 0);
  return {
    actors: newcomers,
    spare,
    follows: alternates ? runs.find(({ motions }) => motions.includes(motion))?.actors[0] : undefined,
  };
}

export function choiceFor(opening: Opening, motion: OpenedMotion, { actor, inOrder }: PlanOptions): MotionChoice {
  const { project, models } = opening;
  const suited = suitedActors(project, project.actors, models, motion.model);
  if (!inOrder) return choiceInEditor(opening, motion, suited, actor);
  if (suited.length > 0) return choiceInOrder(opening, motion, suited);
  // No model will be opened later, so a dance without a dancer goes to any model that is not a stage.
  const others = project.actors.filter((each) => {
    const model = modelOf(models, each);
    return each.kind === 'model' && !(model && isStage(model));
  });
  return choiceInOrder(opening, motion, others);
}
