import { memoizePair } from '../../../formats/base/memoize.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { withFormations } from '../../document/formations.ts';
import { type Actor, type Project, scaleOf } from '../../document/project.ts';
import { level, vec3At } from '../../math/vectors.ts';
import { legSizeOf } from '../../playback/formation/footwork.ts';
import { rootOf } from '../../playback/mixing/root.ts';
import { Evaluator } from '../../playback/scene/evaluator.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { bodyProxyOf } from '../camera/framing/body-proxy.ts';
import { dancersOf } from '../camera/framing/performance.ts';

/** A dancer as seen from above, without the formations. */
export interface FloorPath {
  readonly actor: Actor;
  /** From the floor to her crown, in the world's units. */
  readonly height: number;
  /** Her easy walk, in units a frame. */
  readonly pace: number;
  /** Where her hips are over the floor, through her placement and her dance. */
  at(frame: number): Vec3;
  isShown(frame: number): boolean;
}

/** The gap between neighbours, as a fraction of the tallest dancer's height. Their spread arms just meet. */
const ELBOW_ROOM = 0.7;

/** In units a frame, for legs of Miku's length: about half a metre a second. */
const PACE = 0.2;

export function usualSpacing(paths: readonly FloorPath[]): number {
  return Math.max(1, Math.round(ELBOW_ROOM * Math.max(0, ...paths.map(({ height }) => height))));
}

/** Each dancer's path. A frame is posed once, since a drag asks for the same ones again and again. */
export const floorPathsOf = memoizePair((project: Project, models: Models): FloorPath[] => {
  const evaluator = new Evaluator(withFormations(project, []), models);
  return dancersOf(project, models).flatMap((actor) => {
    const model = modelOf(models, actor);
    const proxy = model && bodyProxyOf(model);
    if (!model || !proxy?.hasLimbs) return [];
    const known = new Map<number, readonly [Vec3, boolean]>();
    const posed = (frame: number): readonly [Vec3, boolean] => {
      const pose = known.has(frame) ? undefined : evaluator.pose(actor, frame);
      if (pose) known.set(frame, [level(vec3At(pose.positions, rootOf(model).hips * 3)), pose.visible]);
      return known.get(frame) ?? [level(actor.placement.position), true];
    };
    const height = proxy.height * scaleOf(actor);
    const pace = PACE * scaleOf(actor) * Math.sqrt(legSizeOf(model));
    return { actor, height, pace, at: (frame: number) => posed(frame)[0], isShown: (frame: number) => posed(frame)[1] };
  });
});
