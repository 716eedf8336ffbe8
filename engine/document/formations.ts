import { LIMITS } from '../../formats/base/limits.ts';
import type { Vec3 } from '../../formats/base/vectors.ts';
import { clamp } from '../math/numbers.ts';
import { add, between, distanceBetween, lengthOf, minus, ORIGIN } from '../math/vectors.ts';
import type { ActorId, Project } from './project.ts';
import { type FrameRange, type FrameRanges, NO_END, uniteRanges } from './ranges.ts';

/** Where a formation has one dancer, as an offset along the floor from her placement. */
export interface FormationPlace {
  readonly actor: ActorId;
  readonly x: number;
  readonly z: number;
  /** How far the middle of her way there lies to her left, in units, so that she passes the others. */
  readonly bend?: number;
}

/** A key of the dancers' places. A dancer whom it does not name stays where she is. */
export interface Formation {
  /** The frame on which the dancers have arrived. */
  readonly frame: number;
  /** How many frames before that they set out, though each first finishes her previous walk. */
  readonly travel: number;
  /** True if the user chose `travel`. Otherwise it follows the length of the longest path. */
  readonly timed?: boolean;
  readonly places: readonly FormationPlace[];
}

/** A minute. */
export const MAX_TRAVEL = 1800;

/** One dancer's way from a formation to the next. Both ends are offsets from her placement. */
export interface Walk {
  readonly start: number;
  readonly end: number;
  readonly from: Vec3;
  readonly to: Vec3;
  readonly bend: number;
}

/** In frame order. A formation that leaves her where she is gives no walk. */
export function walksOf({ formations = [] }: Pick<Project, 'formations'>, actor: ActorId): Walk[] {
  const walks: Walk[] = [];
  for (const { frame, travel, places } of formations) {
    const [place, from] = [places.find((each) => each.actor === actor), walks.at(-1)?.to ?? ORIGIN];
    if (!place || (place.x === from[0] && place.z === from[2])) continue;
    const to: Vec3 = [place.x, 0, place.z];
    walks.push({
      start: Math.max(walks.at(-1)?.end ?? 0, frame - travel),
      end: frame,
      from,
      to,
      bend: place.bend ?? 0,
    });
  }
  return walks;
}

/** The walk that arrives on a frame. */
export function walkInto(walks: readonly Walk[], frame: number): Walk | undefined {
  return walks.find(({ end }) => end === frame);
}

/** The offset when `fraction` (0 to 1) of the way is done. */
export function alongWalk({ from, to, bend }: Walk, fraction: number): Vec3 {
  if (fraction >= 1) return to;
  const [x, , z] = minus(to, from);
  const aside = (bend * Math.sin(Math.PI * fraction)) / (Math.hypot(x, z) || 1);
  return add(between(from, to, fraction), [-z, 0, x], aside);
}

/** About the length of the bent path. */
export function lengthOfWalk({ from, to, bend }: Walk): number {
  return Math.hypot(lengthOf(minus(to, from)), 2.2 * bend);
}

/** The offset on a frame if the dancer travelled at an even speed. Between walks it is exact. */
export function evenOffset(walks: readonly Walk[], frame: number): Vec3 {
  const walk = walks.findLast(({ start }) => start <= frame);
  if (!walk) return ORIGIN;
  return frame >= walk.end ? walk.to : alongWalk(walk, (frame - walk.start) / (walk.end - walk.start));
}

/** The frames on which the formations have a dancer in another place in `after`. */
export function changedTravel(before: Project, after: Project, actor: ActorId): FrameRanges {
  if (before.formations === after.formations) return [];
  const [old, now] = [walksOf(before, actor), walksOf(after, actor)];
  const differing = (own: readonly Walk[], other: readonly Walk[]): FrameRange[] => {
    const known = new Set(other.map((walk) => JSON.stringify(walk)));
    return own.flatMap((walk, at): FrameRange[] => {
      const stays = distanceBetween(evenOffset(other, walk.end), walk.to) === 0;
      return known.has(JSON.stringify(walk)) ? [] : [[walk.start, stays ? walk.end : (own[at + 1]?.start ?? NO_END)]];
    });
  };
  return uniteRanges(differing(old, now), differing(now, old));
}

/** Sets the formations, in frame order and without those that name nobody. */
export function withFormations(project: Project, given: readonly Formation[]): Project {
  const { formations: _, ...rest } = project;
  const formations = given.filter(({ places }) => places.length > 0).sort((a, b) => a.frame - b.frame);
  return formations.length > 0 ? { ...rest, formations } : rest;
}

export function withoutPlacesOf(project: Project, actor: ActorId): Project {
  const { formations = [] } = project;
  if (!formations.some(({ places }) => places.some((place) => place.actor === actor))) return project;
  return withFormations(
    project,
    formations.map((each) => ({ ...each, places: each.places.filter((place) => place.actor !== actor) })),
  );
}

/** Moves each formation's departure and arrival. Two that come to share a frame become one, and the later one's places win. */
export function retimedFormations(project: Project, moved: (frame: number) => number): Project {
  const { formations } = project;
  if (!formations) return project;
  const byFrame = new Map<number, Formation>();
  for (const formation of formations) {
    const [old, frame] = [
      Math.max(0, formation.frame - formation.travel),
      clamp(moved(formation.frame), 0, LIMITS.frame),
    ];
    const [start, met] = [Math.max(0, moved(old)), byFrame.get(frame)];
    const kept = met?.places.filter(({ actor }) => !formation.places.some((place) => place.actor === actor)) ?? [];
    const travel = Math.min(MAX_TRAVEL, Math.max(frame - start, met?.travel ?? 0));
    byFrame.set(frame, { ...formation, frame, travel, places: [...kept, ...formation.places] });
  }
  return withFormations(project, [...byFrame.values()]);
}
