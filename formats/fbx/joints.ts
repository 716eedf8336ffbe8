import { extractNodeTransform, type FBXNodeTransformData } from '@babylonjs/loaders/FBX/interpreter/nodeTransform.js';
import { getPropertyTemplate } from '@babylonjs/loaders/FBX/interpreter/propertyTemplates.js';
import { LIMITS } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { excerpt } from '../text/numbers.ts';
import { say } from './messages.ts';
import { type FbxObject, type FbxScene, nameOf } from './scene.ts';

/** What FBX calls a model: any node of its tree. */
export interface Joint extends FbxObject {
  /** Its place in the list. */
  readonly index: number;
  readonly parent: Joint | undefined;
  readonly children: Joint[];
  readonly transform: FBXNodeTransformData;
}

/** The tree in depth-first order. A joint with several parents stays with the last, as an instance of a mesh has. */
export function readJoints(scene: FbxScene): Joint[] {
  const models = scene.all('Model');
  if (models.length > LIMITS.nodes) {
    throw new InputError(say('fbx.tooManyNodes', { count: models.length, limit: LIMITS.nodes }));
  }
  // A connection to a property, such as a camera's target, makes no parent.
  const childrenOf = new Map(
    models.map((model) => [model.id, scene.childrenOf(model, 'Model').filter(({ propertyName }) => !propertyName)]),
  );
  const parents = new Map([...childrenOf].flatMap(([id, children]) => children.map((child) => [child.id, id])));
  const template = getPropertyTemplate(scene.templates, 'Model');
  const joints = new Map<number, Joint>();
  const pending = models.filter(({ id }) => !parents.has(id)).reverse();
  for (let model = pending.pop(); model; model = pending.pop()) {
    const { id, node } = model;
    if (joints.has(id)) continue;
    const transform = extractNodeTransform(node, template);
    for (const vector of Object.values(transform)) {
      if (Array.isArray(vector) && vector !== transform.diagnostics) Object.assign(vector, vector.map(scene.finite));
    }
    const parent = joints.get(parents.get(id) ?? Number.NaN);
    const joint = { id, node, index: joints.size, parent, children: [], transform };
    joints.set(id, joint);
    parent?.children.push(joint);
    for (const child of childrenOf.get(id)?.toReversed() ?? []) if (parents.get(child.id) === id) pending.push(child);
  }
  const looped = models.find(({ id }) => !joints.has(id));
  if (looped) throw new InputError(say('fbx.cycle', { name: excerpt(nameOf(looped.node)) }));
  return [...joints.values()];
}
