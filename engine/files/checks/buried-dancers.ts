import { atOnce, type Steps } from '../../../formats/base/steps.ts';
import { actorName } from '../../document/actor-names.ts';
import type { Problem } from '../../document/problem.ts';
import { type Actor, type Project, scaleOf } from '../../document/project.ts';
import { median } from '../../math/numbers.ts';
import { withLeaders } from '../../playback/physics/influences.ts';
import { Evaluator } from '../../playback/scene/evaluator.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { dancersOf } from '../../tools/camera/framing/performance.ts';
import { riseOut, type Stance } from '../../tools/scene/footing.ts';
import type { Surfaces } from '../../tools/scene/stage-surfaces.ts';
import { sampledFramesOf, stanceOf, surfacesAt } from '../../tools/scene/stances.ts';
import { isStage } from '../open/is-stage.ts';
import { say } from './messages.ts';

export interface Footing {
  readonly dancer: Actor;
  /** A typical stance of hers. */
  readonly stance: Stance;
  /** The stage that she is buried in for most of the dance, and how far under its floor. */
  readonly buried?: { readonly stage: Actor; readonly depth: number };
}

/** The stages, rooms and skies, but for any that a dancer carries. */
export function stagesOf(project: Project, models: Models): Actor[] {
  const [evaluator, dancers] = [new Evaluator(project, models), dancersOf(project, models)];
  return project.actors.filter((actor) => {
    const model = withLeaders(project, actor).some((each) => dancers.includes(each))
      ? undefined
      : modelOf(models, actor);
    return model && isStage(model, actor.kind === 'model' ? scaleOf(actor) : evaluator.pose(actor, 0)?.scale);
  });
}

/** A dancer on one frame: each stage's surfaces, and how far she must rise to be out of them all. */
interface Sample {
  readonly stance: Stance;
  readonly surfaces: readonly Surfaces[];
  readonly rise: number;
}

function footingOf(dancer: Actor, samples: readonly Sample[], stages: readonly Actor[]): Footing {
  const sunk = samples.filter(({ rise }) => rise > 0);
  if (2 * sunk.length <= samples.length) return { dancer, stance: samples[samples.length >> 1].stance };
  const [{ stance, surfaces }] = sunk;
  const stage = stages.find((_, at) => riseOut(surfaces[at], stance) > 0) ?? stages[0];
  return { dancer, stance, buried: { stage, depth: median(sunk.map(({ rise }) => rise)) } };
}

/** How each dancer stands on the stages. One who rides on something is where she was put, and is left out. */
function* findingFootings(project: Project, models: Models): Steps<Footing[]> {
  const stages = stagesOf(project, models).filter(({ additive }) => !additive);
  if (stages.length === 0) return [];
  const [evaluator, frames] = [new Evaluator(project, models), sampledFramesOf(project)];
  const shown = frames.map((frame) => stages.map((stage) => surfacesAt(evaluator, models, stage, frame)));
  const footings: Footing[] = [];
  for (const dancer of dancersOf(project, models).filter((each) => withLeaders(project, each).length <= 1)) {
    const samples: Sample[] = [];
    for (const [at, frame] of frames.entries()) {
      yield;
      const stance = stanceOf(evaluator, models, dancer, frame);
      const all: Surfaces = (x, z) =>
        shown[at].flatMap((surfaces) => surfaces(x, z)).sort((a, b) => a.height - b.height);
      if (stance) samples.push({ stance, surfaces: shown[at], rise: riseOut(all, stance) });
    }
    if (samples.length > 0) footings.push(footingOf(dancer, samples, stages));
  }
  return footings;
}

export const footingsOf = (project: Project, models: Models): Footing[] => atOnce(findingFootings(project, models));

export function* findingBuried(project: Project, models: Models): Steps<Problem[]> {
  return (yield* findingFootings(project, models)).flatMap(({ dancer, buried }) => {
    if (!buried) return [];
    const [name, depth] = [actorName(project, buried.stage), Number(buried.depth.toFixed(1))];
    const message = say('check.buried', { name, depth });
    return { code: 'buried-in-stage', message, name, file: actorName(project, dancer), actor: dancer.id };
  });
}

export const buriedProblems = (project: Project, models: Models): Problem[] => atOnce(findingBuried(project, models));
