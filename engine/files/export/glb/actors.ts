import type { Mesh, mat4, Node } from '@gltf-transform/core';
import { mat4d } from 'wgpu-matrix';
import { type MmdBone, TO_MMD } from '../../../../formats/capture/capture.ts';
import { BoneFlag, type Model } from '../../../../formats/pmx/model.ts';
import { plainName } from '../../../document/actor-names.ts';

import { type Actor, scaleOf } from '../../../document/project.ts';

import { compose, invert, transformAt, transformOfPlacement } from '../../../math/transform.ts';
import { minus, scaled } from '../../../math/vectors.ts';
import { simulatedBonesOf } from '../../../playback/rigid-bodies/simulated-bones.ts';
import type { Pose } from '../../../playback/skeleton/pose.ts';
import { materialMaker, type TexturedModel } from './materials.ts';
import { type MorphTarget, morphTargetsOf, targetWeights } from './morph-targets.ts';
import { makePrimitive } from './primitives.ts';
import type { Recorder } from './recorder.ts';
import { pointInGltf, rotationInGltf } from './space.ts';
import type { Writer } from './writer.ts';

export interface ExportedActor extends TexturedModel {
  readonly actor: Actor;
  /** The pose on the first frame. */
  readonly pose: Pose;
  readonly isSimulated: boolean;
}

/** Call with the actor's pose on each frame, in order. */
export type RecordPose = (pose: Pose) => void;

/** The meshes, keyed by the index of their first placement, which is 0 except for a glTF stage's instanced meshes. */
function makeMeshes(writer: Writer, exported: ExportedActor, targets?: readonly MorphTarget[]): Map<number, Mesh> {
  const { model, actor, pose } = exported;
  const materialOf = materialMaker(writer, exported, pose.morphWeights);
  const meshes = new Map<number, Mesh>();
  let start = 0;
  model.materials.forEach(({ indexCount }, index) => {
    const corners = model.indices.subarray(start, start + indexCount);
    start += indexCount;
    if (corners.length === 0) return;
    const first = model.scenery?.runs[index].first ?? 0;
    const mesh = meshes.get(first) ?? writer.document.createMesh(plainName(actor));
    meshes.set(first, mesh.addPrimitive(makePrimitive(writer, model, corners, materialOf(index, corners), targets)));
  });
  return meshes;
}

function describeBones({ model, isSimulated }: ExportedActor): MmdBone[] {
  const slots = isSimulated ? simulatedBonesOf(model).slots : [];
  return model.bones.map(({ flags, append, ik }, bone) => ({
    flags: ik ? flags | BoneFlag.ik : flags & ~BoneFlag.ik,
    append: append && append.source >= 0 ? { ...append, source: model.bones[append.source].name } : undefined,
    simulated: slots[bone] >= 0 || undefined,
  }));
}

function hasUnmoved({ vertices: { boneIndices, boneWeights } }: Model): boolean {
  return boneIndices.some((bone, slot) => bone < 0 && (slot % 4 === 0 || boneWeights[slot] > 0));
}

/**
 * Adds a node at the model's placement that holds a node for each bone, and a sibling node for the skinned mesh. The first
 * is scaled to zero while the model is hidden.
 */
export function addModel(writer: Writer, recorder: Recorder, exported: ExportedActor): RecordPose {
  const { document, scene } = writer;
  const { model, actor } = exported;
  const placement = transformOfPlacement(actor.placement);
  const scale = scaleOf(actor);
  const top = document.createNode(`${plainName(actor)} skeleton`).setScale([scale, scale, scale]);
  scene.addChild(top.setTranslation(pointInGltf(placement.position)).setRotation(rotationInGltf(placement.rotation)));
  const nodes = describeBones(exported).map((mmd, bone) => {
    const { name, position, parent } = model.bones[bone];
    const offset = minus(position, model.bones[parent]?.position ?? [0, 0, 0]);
    return document.createNode(name).setTranslation(pointInGltf(offset)).setExtras({ mmd });
  });
  for (const [bone, node] of nodes.entries()) (nodes[model.bones[bone].parent] ?? top).addChild(node);
  const channels = nodes.map((node) => ({
    recordTranslation: recorder.channel(node, 'translation', node.getTranslation()),
    recordRotation: recorder.channel(node, 'rotation', node.getRotation()),
  }));

  const targets = morphTargetsOf(model);
  const mesh = makeMeshes(writer, exported, targets).get(0);
  let recordWeights: ((weights: readonly number[]) => void) | undefined;
  if (mesh) {
    const joints = hasUnmoved(model) ? [...nodes, top] : nodes;
    const inverses = new Float32Array(joints.length * 16);
    const skin = document.createSkin(plainName(actor)).setInverseBindMatrices(writer.accessor('MAT4', inverses));
    joints.forEach((joint, bone) => {
      skin.addJoint(joint);
      inverses.set(mat4d.translation(pointInGltf(scaled(model.bones[bone]?.position ?? [0, 0, 0], -1))), bone * 16);
    });
    const holder = document.createNode(plainName(actor)).setMesh(mesh).setSkin(skin);
    scene.addChild(holder);
    if (targets.length > 0)
      recordWeights = recorder.channel(
        holder,
        'weights',
        targets.map(() => 0),
      );
  }
  const recordScale = recorder.channel(top, 'scale', top.getScale());
  let [frame, wasVisible] = [0, true];
  return (pose) => {
    const size = pose.visible ? scale : 0;
    recordScale([size, size, size]);
    if (pose.visible !== wasVisible) recorder.jumpAt(top, [frame]);
    [frame, wasVisible] = [frame + 1, pose.visible];
    channels.forEach(({ recordTranslation, recordRotation }, bone) => {
      const { parent } = model.bones[bone];
      const local = compose(invert(parent < 0 ? placement : transformAt(pose, parent)), transformAt(pose, bone));
      recordTranslation(pointInGltf(scaled(local.position, 1 / scale)));
      recordRotation(rotationInGltf(local.rotation));
    });
    recordWeights?.(targetWeights(targets, pose.morphWeights));
  };
}

function placeCopies(writer: Writer, top: Node, { scenery }: Model, meshes: ReadonlyMap<number, Mesh>): void {
  const counts = new Map(scenery?.runs.map(({ first, count }) => [first, count]));
  const fromMmd = mat4d.inverse(TO_MMD);
  for (const [first, mesh] of meshes) {
    if (first === 0) top.setMesh(mesh);
    for (let at = first; scenery && first > 0 && at < first + (counts.get(first) ?? 0); at++) {
      const matrix = mat4d.multiply(
        fromMmd,
        mat4d.multiply(scenery.placements.subarray(at * 16, at * 16 + 16), TO_MMD),
      );
      if (mat4d.determinant(matrix) === 0) continue;
      const copy = writer.document
        .createNode()
        .setMesh(mesh)
        .setMatrix([...matrix] as mat4);
      const rotation = copy.getRotation();
      top.addChild(copy.setRotation(rotation.map((part) => part / Math.hypot(...rotation)) as typeof rotation));
    }
  }
}

/** Adds one node, which is scaled to zero while the accessory is hidden. */
export function addAccessory(writer: Writer, recorder: Recorder, exported: ExportedActor): RecordPose {
  const stateOf = (pose: Pose) => {
    const { position, rotation } = transformAt(pose, 0);
    const size = pose.visible && pose.opacity > 0 ? pose.scale : 0;
    return { translation: pointInGltf(position), rotation: rotationInGltf(rotation), size };
  };
  const { translation, rotation, size } = stateOf(exported.pose);
  const node = writer.document.createNode(plainName(exported.actor));
  writer.scene.addChild(node.setTranslation(translation).setRotation(rotation).setScale([size, size, size]));
  placeCopies(writer, node, exported.model, makeMeshes(writer, exported));
  const recordTranslation = recorder.channel(node, 'translation', translation);
  const recordRotation = recorder.channel(node, 'rotation', rotation);
  const recordScale = recorder.channel(node, 'scale', node.getScale());
  return (pose) => {
    const state = stateOf(pose);
    recordTranslation(state.translation);
    recordRotation(state.rotation);
    recordScale([state.size, state.size, state.size]);
  };
}
