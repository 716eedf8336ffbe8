import type { Vec3 } from '../../../../formats/base/vectors.ts';
import { MaterialFlag, type Model } from '../../../../formats/pmx/model.ts';
import type { Project } from '../../../document/project.ts';
import { invert, rotate, transformAt } from '../../../math/transform.ts';
import { add, minus } from '../../../math/vectors.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import { type Models, modelOf } from '../../../playback/skeleton/models.ts';
import { dancersOf } from './performance.ts';

/** The fraction (0 to 1) of the line from the dancer to the eye that is clear of walls and props. */
export type Clearance = (from: Vec3, eye: Vec3, frame: number) => number;

/** Consecutive triangles in a mesh lie close together, so each run of this many gets a bounding box. */
const RUN = 48;
/** Anything fainter than this can be seen through, and does not count as solid. */
export const MIN_OPACITY = 0.7;

export interface Run {
  readonly material: number;
  readonly start: number;
  readonly end: number;
  readonly twoSided: boolean;
  readonly low: number[];
  readonly high: number[];
}

export function runsOf({ materials, indices, vertices: { positions } }: Model): Run[] {
  const runs: Run[] = [];
  let next = 0;
  for (const [material, { indexCount, diffuse, flags }] of materials.entries()) {
    const last = Math.min(indices.length, next + indexCount);
    for (let start = next; start < last && diffuse[3] >= MIN_OPACITY; start += 3 * RUN) {
      const [end, low, high] = [Math.min(last, start + 3 * RUN), Array(3).fill(Infinity), Array(3).fill(-Infinity)];
      for (let at = start * 3; at < end * 3; at++) {
        const value = positions[indices[Math.floor(at / 3)] * 3 + (at % 3)];
        low[at % 3] = Math.min(low[at % 3], value);
        high[at % 3] = Math.max(high[at % 3], value);
      }
      runs.push({
        material,
        start,
        end,
        twoSided: (flags & (MaterialFlag.twoSided | MaterialFlag.edge)) !== 0,
        low,
        high,
      });
    }
    next = last;
  }
  return runs;
}

function meetsBox({ low, high }: Run, from: Vec3, way: Vec3, limit: number): boolean {
  let enter = 0;
  let leave = limit;
  for (let axis = 0; axis < 3 && enter <= leave; axis++) {
    const step = way[axis] || 1e-12;
    const a = (low[axis] - 1e-4 - from[axis]) / step;
    const b = (high[axis] + 1e-4 - from[axis]) / step;
    enter = Math.max(enter, Math.min(a, b));
    leave = Math.min(leave, Math.max(a, b));
  }
  return enter <= leave;
}

/** The edges of a triangle, the way to its first corner, and two cross products. A stage has too many to allocate them. */
const [u, v, toCorner, normal, swept] = Array.from({ length: 5 }, () => new Float64Array(3));

function crossInto(out: Float64Array, a: Float64Array, b: Float64Array): void {
  out[0] = a[1] * b[2] - a[2] * b[1];
  out[1] = a[2] * b[0] - a[0] * b[2];
  out[2] = a[0] * b[1] - a[1] * b[0];
}

const dot = (a: Float64Array, b: Float64Array): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/**
 * Visits the triangles that the line from `from` to `from + way` crosses, with the fraction of the line at which it does
 * and whether it leaves through the front. `visit` returns how much of the line is still of interest.
 */
export function crossTriangles(
  { indices, vertices: { positions } }: Model,
  runs: readonly Run[],
  from: Vec3,
  way: Vec3,
  visit: (distance: number, leavesFront: boolean, run: Run) => number,
): void {
  const line = Float64Array.from(way);
  let limit = 1;
  for (const run of runs) {
    if (!meetsBox(run, from, way, limit)) continue;
    for (let at = run.start; at < run.end; at += 3) {
      for (let axis = 0; axis < 3; axis++) {
        const corner = positions[indices[at] * 3 + axis];
        u[axis] = positions[indices[at + 1] * 3 + axis] - corner;
        v[axis] = positions[indices[at + 2] * 3 + axis] - corner;
        toCorner[axis] = corner - from[axis];
      }
      crossInto(normal, u, v);
      const facing = dot(normal, line);
      if (facing === 0) continue;
      crossInto(swept, toCorner, line);
      const distance = dot(normal, toCorner) / facing;
      const a = dot(v, swept) / facing;
      const b = -dot(u, swept) / facing;
      if (distance > 0 && distance < limit && Math.min(a, b, 1 - a - b) >= 0) limit = visit(distance, facing > 0, run);
    }
  }
}

function firstHit(model: Model, runs: readonly Run[], from: Vec3, way: Vec3): number {
  let nearest = 1;
  crossTriangles(model, runs, from, way, (distance, leavesFront, { twoSided }) => {
    // Back faces are not drawn, unless the material is two-sided or has an outline.
    if (leavesFront || twoSided) nearest = distance;
    return nearest;
  });
  return nearest;
}

/** Tests against stages and props, each treated as rigid on its first bone. Additive ones block nothing. */
export function clearanceOf(project: Project, models: Models): Clearance {
  const dancers = new Set(dancersOf(project, models));
  const evaluator = new Evaluator(project, models);
  const pieces = project.actors.flatMap((actor) => {
    const model = dancers.has(actor) || actor.additive ? undefined : modelOf(models, actor);
    return model ? { actor, model, runs: runsOf(model) } : [];
  });
  return (from, eye, frame) => {
    let nearest = 1;
    for (const { actor, model, runs } of pieces) {
      const pose = runs.length > 0 ? evaluator.pose(actor, frame) : undefined;
      if (!pose?.visible || pose.opacity < MIN_OPACITY || pose.scale === 0) continue;
      const back = model.bones.length > 0 ? invert(transformAt(pose, 0)) : undefined;
      const atRest = (point: Vec3): Vec3 =>
        back ? add(model.bones[0].position, add(back.position, rotate(back.rotation, point)), 1 / pose.scale) : point;
      nearest = Math.min(nearest, firstHit(model, runs, atRest(from), minus(atRest(eye), atRest(from))));
    }
    return nearest;
  };
}
