import { transfer } from 'comlink';
import { assetKey, type Project } from '../../../engine/document/project.ts';
import { proportionsOf } from '../../../engine/playback/body/proportions.ts';
import { openingOf } from '../../../engine/playback/face/face-morphs.ts';
import { hasEffect } from '../../../engine/playback/skeleton/idle-parts.ts';
import { type Models, modelOf } from '../../../engine/playback/skeleton/models.ts';
import { dancersOf } from '../../../engine/tools/camera/framing/performance.ts';
import { memoize } from '../../../formats/base/memoize.ts';
import type { Steps } from '../../../formats/base/steps.ts';
import type { Model, Morph } from '../../../formats/pmx/model.ts';

function bareMorph(morph: Morph): Morph {
  const { name, englishName, panel } = morph;
  if (morph.kind === 'bone' || morph.kind === 'group') return morph;
  // Keep one moving vertex: face tools ignore a morph that moves none, and weigh a vowel by how wide it opens.
  const count = Number('members' in morph ? morph.members.length > 0 : hasEffect(morph));
  return {
    name,
    englishName,
    panel,
    kind: 'vertex',
    vertices: new Uint32Array(count),
    offsets: Float32Array.from(count > 0 ? [1, openingOf(morph), 0] : []),
  };
}

function emptied<T extends object>(part: T): T {
  const fields = Object.entries(part).map(([name, value]) => [name, value?.slice?.(0, 0) ?? value]);
  return Object.fromEntries(fields);
}

/** A model with its mesh, but without the vertices of its morphs. */
export function withBareMorphs(model: Model): Model {
  return { ...model, morphs: model.morphs.map(bareMorph) };
}

/** A model without its mesh. One vertex keeps its height, which is used to judge whether a clip travels. */
export const bareModel = memoize((model: Model): Model => {
  const vertices = {
    ...emptied(model.vertices),
    count: 0,
    positions: Float32Array.of(0, proportionsOf(model).height, 0),
  };
  return { ...model, vertices, indices: model.indices.slice(0, 0), morphs: model.morphs.map(bareMorph) };
});

/** The project's models without their meshes, which a worker that only moves bones need not be sent. */
export function bareModels(project: Project, models: Models, isWanted: (key: string) => boolean = () => true): Models {
  const bare = new Map<string, { model: Model }>();
  for (const actor of project.actors) {
    const model = modelOf(models, actor);
    if (!actor.asset || !model || !isWanted(assetKey(actor.asset))) continue;
    bare.set(assetKey(actor.asset), { model: bareModel(model) });
  }
  return bare;
}

/** A model with only as much of its mesh as gives its shape. */
const shapeOf = memoize((model: Model): Model => {
  const { positions, boneIndices, boneWeights } = model.vertices;
  return { ...withBareMorphs(model), vertices: { ...emptied(model.vertices), positions, boneIndices, boneWeights } };
});

/** Like `bareModels`, but keeps the shapes of the dancers or of all actors. A model always gives the same object. */
export function modelsForWorker(project: Project, models: Models, meshes?: 'dancers' | 'all'): Models {
  const slim = new Map(bareModels(project, models));
  for (const actor of meshes === 'all' ? project.actors : meshes ? dancersOf(project, models) : []) {
    const whole = modelOf(models, actor);
    if (actor.asset && whole) slim.set(assetKey(actor.asset), { model: shapeOf(whole) });
  }
  return slim;
}

/** Copies a shape's large arrays one at a time, and marks the copies to be transferred. Posting would copy all at once. */
export function* copyingForWorker(model: Model): Steps<Model> {
  const copies: ArrayBuffer[] = [];
  function* copy<Column extends Float32Array | Int32Array | Uint32Array>(column: Column): Steps<Column> {
    const own = column.slice();
    copies.push(own.buffer);
    yield;
    return own as Column;
  }
  const { positions, boneIndices, boneWeights } = model.vertices;
  const vertices = {
    ...model.vertices,
    positions: yield* copy(positions),
    boneIndices: yield* copy(boneIndices),
    boneWeights: yield* copy(boneWeights),
  };
  return transfer({ ...model, vertices, indices: yield* copy(model.indices) }, copies);
}
