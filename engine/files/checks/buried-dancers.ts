import { actorName } from '../../document/actor-names.ts';
import type { Problem } from '../../document/problem.ts';
import { type Actor, type Project, scaleOf } from '../../document/project.ts';
import { median } from '../../math/numbers.ts';
import { vec3At } from '../../math/vectors.ts';
import { withLeaders } from '../../playback/physics/influences.ts';
import { Evaluator } from '../../playback/scene/evaluator.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { bodyProxyOf, PARTS } from '../../tools/camera/framing/body-proxy.ts';
import { danceEnd, dancersOf } from '../../tools/camera/framing/performance.ts';
import { MIN_OPACITY } from '../../tools/camera/framing/scenery.ts';
import { riseOut, type Stance } from '../../tools/scene/footing.ts';
import { type Surfaces, surfacesOf } from '../../tools/scene/stage-surfaces.ts';
import { isStage } from '../open/is-stage.ts';
import { say } from './messages.ts';

/** How many frames of the dance are looked at. */
const SAMPLES = 9;
/** In body heights: soles this near the placement's height are on it, however the dance bends the feet. */
const TIPTOE = 0.08;

export interface Footing {
  readonly dancer: Actor;
  /** A typical stance of hers. */
  readonly stance: Stance;
  /** The stage that she is buried in for most of the dance, and how far under its floor. */
  readonly buried?: { readonly stage: Actor; readonly depth: number };
}

export function sampledFramesOf(project: Project): number[] {
  const end = danceEnd(project);
  return [...new Set(Array.from({ length: SAMPLES }, (_, step) => Math.round((end * (step + 0.5)) / SAMPLES)))];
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

function stanceOf(evaluator: Evaluator, models: Models, dancer: Actor, frame: number): Stance | undefined {
  const model = modelOf(models, dancer);
  const [proxy, pose] = [model && bodyProxyOf(model), evaluator.pose(dancer, frame)];
  if (!model || !proxy || !pose?.visible) return undefined;
  const [hips, ...feet] = (['hips', 'leftFoot', 'rightFoot'] as const).map(
    (part) => proxy.parts[PARTS.indexOf(part)].bone,
  );
  const [[x, , z], height, ground] = [
    vec3At(pose.positions, hips * 3),
    proxy.height * pose.scale,
    dancer.placement.position[1],
  ];
  const lowest = Math.min(
    ...feet.map((bone) => pose.positions[bone * 3 + 1] - model.bones[bone].position[1] * pose.scale),
  );
  // A dance that takes her below her placement hides her on purpose, as through a trapdoor.
  return { x, z, height, soles: lowest > ground + TIPTOE * height ? lowest : ground };
}

/** How each dancer stands on the stages. One who rides on something is where she was put, and is left out. */
export function footingsOf(project: Project, models: Models): Footing[] {
  const stages = stagesOf(project, models).filter(({ additive }) => !additive);
  if (stages.length === 0) return [];
  const [evaluator, frames] = [new Evaluator(project, models), sampledFramesOf(project)];
  const surfacesAt = (stage: Actor, frame: number): Surfaces => {
    const [model, pose] = [modelOf(models, stage), evaluator.pose(stage, frame)];
    return model && pose?.visible && pose.opacity >= MIN_OPACITY && pose.scale > 0 ? surfacesOf(model, pose) : () => [];
  };
  const shown = frames.map((frame) => stages.map((stage) => surfacesAt(stage, frame)));
  return dancersOf(project, models).flatMap((dancer): Footing | [] => {
    if (withLeaders(project, dancer).length > 1) return [];
    const samples = frames.flatMap((frame, at) => {
      const stance = stanceOf(evaluator, models, dancer, frame);
      const all: Surfaces = (x, z) =>
        shown[at].flatMap((surfaces) => surfaces(x, z)).sort((a, b) => a.height - b.height);
      return stance ? { stance, surfaces: shown[at], rise: riseOut(all, stance) } : [];
    });
    if (samples.length === 0) return [];
    const sunk = samples.filter(({ rise }) => rise > 0);
    if (2 * sunk.length <= samples.length) return { dancer, stance: samples[samples.length >> 1].stance };
    const [{ stance, surfaces }] = sunk;
    const stage = stages.find((_, at) => riseOut(surfaces[at], stance) > 0) ?? stages[0];
    return { dancer, stance, buried: { stage, depth: median(sunk.map(({ rise }) => rise)) } };
  });
}

export function buriedProblems(project: Project, models: Models): Problem[] {
  return footingsOf(project, models).flatMap(({ dancer, buried }) => {
    if (!buried) return [];
    const [name, depth] = [actorName(project, buried.stage), Number(buried.depth.toFixed(1))];
    const message = say('check.buried', { name, depth });
    return { code: 'buried-in-stage', message, name, file: actorName(project, dancer), actor: dancer.id };
  });
}
