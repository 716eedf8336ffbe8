import { sameInputs } from '../../../formats/base/memoize.ts';
import type { Steps } from '../../../formats/base/steps.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { motionInputs } from '../../document/following.ts';
import { type Actor, type Project, scaleOf } from '../../document/project.ts';
import { median } from '../../math/numbers.ts';
import { between, boundsOf, ORIGIN } from '../../math/vectors.ts';
import { withLeaders } from '../../playback/physics/influences.ts';
import type { Evaluator } from '../../playback/scene/evaluator.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { dancersOf } from '../camera/framing/performance.ts';
import { type PosedStance, sampledFramesOf, stanceOf, surfacesAt } from '../scene/stances.ts';

/** Where the dance takes place. Ground shadows and reflections lie on it, and spotlights are placed by it. */
export interface DanceFloor {
  readonly middle: Vec3;
  /** That of the largest dancer. */
  readonly scale: number;
}

/** In body heights: how near to a surface soles are that stand on it, and how far they may be sunk in it or fly over it. */
const [STANDING, SUNK, FLYING] = [0.03, 0.5, 3];
/** In body heights: a dance that keeps further than this from the dancer's placement was moved there with keys. */
const MOVED = 1;

/** The height of the floor under a stance, among `heights`. Undefined if there is nothing to stand on. */
function floorUnder({ lowest, soles, height }: PosedStance, heights: () => number[]): number | undefined {
  // MMD's floor is at 0 even if the stage there is glass, or there is none.
  if (Math.abs(lowest) < STANDING * height && soles === 0) return 0;
  const [nearest] = heights()
    .filter((level) => level < lowest + SUNK * height && level > lowest - FLYING * height)
    .sort((a, b) => Math.abs(a - lowest) - Math.abs(b - lowest));
  return soles !== 0 || Math.abs(nearest - lowest) < STANDING * height ? nearest : 0;
}

/** All that a dancer's poses depend on. Each keeps its identity while it is unchanged. */
export function poseInputs(project: Project, models: Models, dancer: Actor): unknown[] {
  const leaders = withLeaders(project, dancer).flatMap((each) => [each, ...motionInputs(project, each)]);
  return [models, project.formations, project.outsideParents, ...leaders];
}

const posed = new WeakMap<Actor, { inputs: unknown[]; stances: (PosedStance | undefined)[] }>();

/** Her stance on each of the frames. They are remembered, so that a drag of one dancer's bone does not pose the others. */
function* posingStances(
  project: Project,
  models: Models,
  evaluator: Evaluator,
  dancer: Actor,
  frames: number[],
): Steps<(PosedStance | undefined)[]> {
  const inputs = [...poseInputs(project, models, dancer), ...frames];
  const known = posed.get(dancer);
  if (known && sameInputs(known.inputs, inputs)) return known.stances;
  const stances = frames.map((frame) => stanceOf(evaluator, models, dancer, frame));
  posed.set(dancer, { inputs, stances });
  yield;
  return stances;
}

/** The lower of the two middle values, since a level between two floors is on neither. */
const usual = (levels: number[]): number => levels.sort((a, b) => a - b)[(levels.length - 1) >> 1];

/**
 * The floor that the dancers stand on for most of the dance, whether their placements or their keys put them there. It is
 * the lowest dancer's, since the others may stand on a podium. `evaluator` must hold the project.
 */
export function* findingDanceFloor(project: Project, models: Models, evaluator: Evaluator): Steps<DanceFloor> {
  const [dancers, frames] = [dancersOf(project, models), sampledFramesOf(project)];
  const isScenery = (actor: Actor): boolean =>
    !actor.additive && !withLeaders(project, actor).some((each) => dancers.includes(each));
  const scenery = project.actors.filter(isScenery);
  const heightsAt = ({ x, z }: PosedStance, frame: number): number[] =>
    scenery
      // The line is on a grid, so that it is found once for nearby stances, and is offset to miss the mesh's seams.
      .flatMap((actor) => surfacesAt(evaluator, models, actor, frame)(Math.round(x) + 0.13, Math.round(z) + 0.07))
      .flatMap(({ height, seenFrom }) => (seenFrom === 'below' ? [] : height));
  const all: (PosedStance | undefined)[][] = [];
  for (const dancer of dancers) all.push(yield* posingStances(project, models, evaluator, dancer, frames));
  const places = dancers.flatMap((dancer, index) => {
    const stances = all[index].flatMap((stance, at) =>
      stance ? { ...stance, floor: floorUnder(stance, () => heightsAt(stance, frames[at])) } : [],
    );
    if (stances.length === 0) return [];
    const floors = stances.flatMap(({ floor }) => floor ?? []);
    const isGrounded = 2 * floors.length > stances.length;
    const y = usual(isGrounded ? floors : stances.map(({ soles }) => soles));
    const [x, z] = [median(stances.map(({ x }) => x)), median(stances.map(({ z }) => z))];
    const [placedX, , placedZ] = dancer.placement.position;
    const isMoved = Math.hypot(x - placedX, z - placedZ) > MOVED * stances[0].height;
    const place: Vec3 = isMoved ? [x, y, z] : [placedX, y, placedZ];
    return { place, isGrounded, scale: scaleOf(dancer) };
  });
  const grounded = places.filter(({ isGrounded }) => isGrounded);
  const counted = grounded.length > 0 ? grounded : places;
  if (counted.length === 0) return { middle: ORIGIN, scale: 1 };
  const [x, , z] = between(...boundsOf(places.map(({ place }) => place)));
  return {
    middle: [x, Math.min(...counted.map(({ place }) => place[1])), z],
    scale: Math.max(...places.map(({ scale }) => scale)),
  };
}
