import { evenOffset, walksOf, withFormations } from '../../engine/document/formations.ts';
import type { Actor, Project } from '../../engine/document/project.ts';
import type { FrameRange } from '../../engine/document/ranges.ts';
import { framesOf } from '../../engine/math/signals.ts';
import { rotate, transformAt } from '../../engine/math/transform.ts';
import { add, distanceBetween, level, minus, vec3At } from '../../engine/math/vectors.ts';
import { bodyOf } from '../../engine/playback/body/body.ts';
import { Evaluator } from '../../engine/playback/scene/evaluator.ts';
import { type Models, modelOf } from '../../engine/playback/skeleton/models.ts';
import type { Vec3 } from '../../formats/base/vectors.ts';
import type { Model } from '../../formats/pmx/model.ts';

interface Scene {
  readonly project: Project;
  readonly models: Models;
}

/** In units: a heel or a toe this near to the floor is on it. */
const ON_FLOOR = 0.1;

/** How far the dancer's soles move while they are on the floor: in the dance alone, with even travel, and as played. */
export function slidesOf(
  { project, models }: Scene,
  actor: Actor,
  range: FrameRange,
): Record<'dance' | 'even' | 'played', number> {
  const [model, moves] = [modelOf(models, actor) as Model, walksOf(project, actor.id)];
  const solesIn = (scene: Project): Vec3[][][] => {
    const evaluator = new Evaluator(scene, models);
    return framesOf(range, (frame) => {
      const pose = evaluator.pose(actor, frame);
      return bodyOf(model).legs.map(({ ankle, toe }) =>
        [ankle, toe].flatMap((bone) => {
          if (!pose) return [];
          const { position, rotation } = transformAt(pose, ankle);
          return [
            add(
              position,
              rotate(rotation, minus(level(model.bones[bone].position), model.bones[ankle].position)),
              pose.scale,
            ),
          ];
        }),
      );
    });
  };
  const slid = (frames: readonly Vec3[][][]): number =>
    frames.slice(1).reduce((sum, feet, at) => {
      const slips = feet.map((sole, side) => {
        const was = frames[at][side];
        const down = sole.flatMap((point, end) =>
          Math.max(point[1], was[end][1]) < ON_FLOOR ? distanceBetween(level(point), level(was[end])) : [],
        );
        return down.length > 0 ? Math.min(...down) : 0;
      });
      return sum + slips[0] + slips[1];
    }, 0);
  const danced = solesIn(withFormations(project, []));
  const even = danced.map((feet, at) =>
    feet.map((sole) => sole.map((point) => add(point, evenOffset(moves, range[0] + at)))),
  );
  return { dance: slid(danced), even: slid(even), played: slid(solesIn(project)) };
}

/** The least distance along the floor between two dancers' hips. */
export function leastGap({ project, models }: Scene, range: FrameRange): number {
  const evaluator = new Evaluator(project, models);
  const gaps = framesOf(range, (frame) => {
    const hips = project.actors.flatMap((actor): Vec3[] => {
      const [pose, model] = [evaluator.pose(actor, frame), modelOf(models, actor)];
      return pose && model && bodyOf(model).lower >= 0 ? [level(vec3At(pose.positions, bodyOf(model).lower * 3))] : [];
    });
    return Math.min(...hips.flatMap((one, at) => hips.slice(at + 1).map((other) => distanceBetween(one, other))));
  });
  return Math.min(...gaps);
}

/** The furthest that any of the standard body bones lies from its place in another scene. */
export function furthestBone(scenes: readonly (readonly [Scene, Actor])[], range: FrameRange, step = 1): number {
  const { head, lower, arms, legs } = bodyOf(modelOf(scenes[0][0].models, scenes[0][1]) as Model);
  const bones = [head, lower, ...arms.map(({ wrist }) => wrist), ...legs.flatMap(({ knee, ankle }) => [knee, ankle])];
  const evaluators = scenes.map(([{ project, models }]) => new Evaluator(project, models));
  const gaps = framesOf(
    range,
    (frame) => {
      const [a, b] = scenes.map(([, actor], at) => evaluators[at].pose(actor, frame)?.positions ?? []);
      return Math.max(...bones.map((bone) => distanceBetween(vec3At(a, bone * 3), vec3At(b, bone * 3))));
    },
    step,
  );
  return Math.max(...gaps);
}
