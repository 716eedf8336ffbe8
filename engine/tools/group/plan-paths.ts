import type { Vec3 } from '../../../formats/base/vectors.ts';
import {
  evenOffset,
  type Formation,
  lengthOfWalk,
  MAX_TRAVEL,
  walkInto,
  walksOf,
  withFormations,
} from '../../document/formations.ts';
import { FRAMES_PER_SECOND, type Project } from '../../document/project.ts';
import { clamp, mean } from '../../math/numbers.ts';
import { add, distanceBetween } from '../../math/vectors.ts';
import { STEP } from '../../playback/formation/plan-steps.ts';
import { framesToCheck } from './clashes.ts';
import type { FloorPath } from './floor-paths.ts';

/** In body heights: the gap between hips that dancers keep as they pass, and the detours that are tried, shortest first. */
const CLEARANCE = 0.4;
const BENDS = [0, 0.1, 0.2, 0.3, 0.45, 0.6, 0.8].flatMap((bend) => (bend === 0 ? [0] : [bend, -bend]));
/** What a detour costs, against the mean square of how far others come inside the clearance. */
const DETOUR_COST = 0.001;
const [ROUNDS, MOST_SAMPLES] = [4, 60];

function withFormation(project: Project, formation: Formation): Project {
  const all = project.formations ?? [];
  return withFormations(
    project,
    all.map((each) => (each.frame === formation.frame ? formation : each)),
  );
}

/** The frames that the longest path takes at an easy pace. */
function timed(project: Project, paths: readonly FloorPath[], formation: Formation): Formation {
  if (formation.timed) return formation;
  const needs = paths.map(({ actor, pace }) => {
    const walk = walkInto(walksOf(withFormation(project, formation), actor.id), formation.frame);
    return walk ? Math.ceil(lengthOfWalk(walk) / pace) + STEP : 0;
  });
  return { ...formation, travel: clamp(Math.max(0, ...needs), FRAMES_PER_SECOND, MAX_TRAVEL) };
}

/** Bends each path in turn, as little as keeps it clear of the others, where their own dances take them too. */
function bent(project: Project, paths: readonly FloorPath[], formation: Formation): Formation {
  const { frame, travel } = formation;
  const [scene, size] = [withFormation(project, formation), mean(paths.map(({ height }) => height))];
  const frames = framesToCheck([Math.max(0, frame - travel), frame], MOST_SAMPLES);
  const dancers = paths.map((path) => {
    const walks = walksOf(scene, path.actor.id);
    const wayWith = (bend: number): (Vec3 | undefined)[] => {
      const own = walks.map((walk) => (walk.end === frame ? { ...walk, bend } : walk));
      return frames.map((at) => (path.isShown(at) ? add(path.at(at), evenOffset(own, at)) : undefined));
    };
    const bends = walkInto(walks, frame) ? BENDS.map((bend) => Number((bend * size).toFixed(2))) : [0];
    return { id: path.actor.id, ways: bends.map((bend) => ({ bend, hips: wayWith(bend) })), chosen: 0 };
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const dancer of dancers) {
      const costs = dancer.ways.map(({ bend, hips }) => {
        let crowding = 0;
        for (const { ways, chosen } of dancers.filter((other) => other !== dancer)) {
          hips.forEach((own, at) => {
            const other = ways[chosen].hips[at];
            if (own && other) crowding += Math.max(0, CLEARANCE - distanceBetween(own, other) / size) ** 2;
          });
        }
        return crowding / frames.length + DETOUR_COST * (bend / size) ** 2;
      });
      dancer.chosen = costs.indexOf(Math.min(...costs));
    }
  }
  const places = formation.places.map(({ bend: _, ...place }) => {
    const dancer = dancers.find(({ id }) => id === place.actor);
    const bend = dancer?.ways[dancer.chosen]?.bend;
    return bend ? { ...place, bend } : place;
  });
  return { ...formation, places };
}

/** Plans the time and the detours of the way into the formation on a frame. */
export function withPlannedPaths(project: Project, paths: readonly FloorPath[], frame: number): Project {
  const formation = project.formations?.find((each) => each.frame === frame);
  if (!formation) return project;
  const straight = { ...formation, places: formation.places.map(({ bend: _, ...place }) => place) };
  const first = bent(project, paths, timed(project, paths, straight));
  // A detour takes longer, and in that time the dances are elsewhere.
  const longer = timed(project, paths, first);
  return withFormation(project, longer.travel === first.travel ? first : bent(project, paths, longer));
}
