import { memoize } from '../../../formats/base/memoize.ts';
import { MaterialFlag, type Model } from '../../../formats/pmx/model.ts';
import { IDENTITY, invert, rotate, transformAt } from '../../math/transform.ts';
import { add, ORIGIN, scaled } from '../../math/vectors.ts';
import type { Pose } from '../../playback/skeleton/pose.ts';
import { crossTriangles, type Run, runsOf } from '../camera/framing/scenery.ts';

/** Where a vertical line crosses a stage's mesh. */
export interface Surface {
  readonly height: number;
  /** The sides from which it is drawn. A floor is seen from above, and a ceiling or a sky from below. */
  readonly seenFrom: 'above' | 'below' | 'both';
}

/** The surfaces over and under a point of the ground, lowest first. */
export type Surfaces = (x: number, z: number) => readonly Surface[];

/** The lines reach this far above and below height 0. */
const REACH = 5000;
/** How many poses of one stage, and how many lines through each, are remembered. */
const KEPT = { poses: 16, lines: 4096 } as const;

/** Each run of triangles is taken to be rigid on its first vertex's bone. Instanced meshes, such as trees, are left out. */
const partsOf = memoize((model: Model) => {
  const parts = new Map<number, Run[]>();
  for (const run of runsOf(model)) {
    if (model.scenery?.runs[run.material].first) continue;
    const bone = model.vertices.boneIndices[model.indices[run.start] * 4];
    const runs = parts.get(bone) ?? [];
    runs.push(run);
    parts.set(bone, runs);
  }
  return { parts: [...parts], poses: new Map<string, Surfaces>() };
});

/** The opaque surfaces of a posed stage. The answers are remembered, since every edit is checked. */
export function surfacesOf(model: Model, pose: Pose): Surfaces {
  const { parts, poses } = partsOf(model);
  const placed = parts.map(([bone]) =>
    model.bones[bone]
      ? { back: invert(transformAt(pose, bone)), rest: model.bones[bone].position, scale: pose.scale }
      : { back: IDENTITY, rest: ORIGIN, scale: 1 },
  );
  const name = JSON.stringify(placed);
  const known = poses.get(name);
  if (known) return known;

  const lines = new Map<string, Surface[]>();
  const surfaces: Surfaces = (x, z) => {
    const kept = lines.get(`${x} ${z}`);
    if (kept) return kept;
    const found: Surface[] = [];
    placed.forEach(({ back, rest, scale }, part) => {
      const from = add(rest, add(back.position, rotate(back.rotation, [x, -REACH, z])), 1 / scale);
      const way = scaled(rotate(back.rotation, [0, 2 * REACH, 0]), 1 / scale);
      crossTriangles(model, parts[part][1], from, way, (distance, leavesFront, { material }) => {
        const isTwoSided = (model.materials[material].flags & MaterialFlag.twoSided) !== 0;
        found.push({
          height: (2 * distance - 1) * REACH,
          seenFrom: isTwoSided ? 'both' : leavesFront ? 'above' : 'below',
        });
        return 1;
      });
    });
    if (lines.size >= KEPT.lines) lines.clear();
    lines.set(`${x} ${z}`, found);
    return found.sort((a, b) => a.height - b.height);
  };
  if (poses.size >= KEPT.poses) poses.clear();
  poses.set(name, surfaces);
  return surfaces;
}
