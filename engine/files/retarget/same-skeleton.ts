import { mat4d } from 'wgpu-matrix';
import { type Animation, type Capture, TO_MMD } from '../../../formats/capture/capture.ts';
import { BoneFlag, type Model } from '../../../formats/pmx/model.ts';
import { putKey } from '../../document/change-keys.ts';
import { emptyTrack, type Track } from '../../document/track.ts';
import { inverse, multiply } from '../../math/rotations.ts';
import { lengthOf, minus, vec3At } from '../../math/vectors.ts';
import { standInModel } from '../../playback/body/stand-in.ts';
import { findBone } from '../../playback/skeleton/bind.ts';
import { rigOf } from '../../playback/skeleton/rig.ts';
import { Keyer } from './keyer.ts';
import { frameCountOf, NO_ANIMATION, nodePlayer, transformOfMatrix, type Worlds } from './play-nodes.ts';

/** In model units. */
const SAME_PLACE = 0.01;
/** The fraction of the model's bones that the file must have in the same place. */
const NEARLY_ALL = 0.9;

/** A skeleton in a capture file that matches the model's own. */
export interface Twin {
  /** The range of nodes. In a GLB that Butai wrote, the mesh comes right after the last joint, at `end`. */
  readonly top: number;
  readonly end: number;
  /** Maps each bone to its node. */
  readonly joints: ReadonlyMap<number, number>;
  /** The world matrices at rest, without the top node's placement. */
  readonly rest: Worlds;
}

/** The index range of each top node and its descendants, which come right after it. */
function treesOf({ nodes }: Capture): [top: number, end: number][] {
  const tops = [...nodes.keys()].filter((node) => nodes[node].parent < 0);
  return tops.map((top, at) => [top, tops[at + 1] ?? nodes.length]);
}

/** In a GLB that Butai wrote, the top node has the model's scale, which is no part of its skeleton or its keys. */
function atOwnSize(capture: Capture, top: number): Capture {
  const { nodes } = capture;
  return nodes[top + 1]?.mmd ? { ...capture, nodes: nodes.with(top, { ...nodes[top], scale: [1, 1, 1] }) } : capture;
}

function restOf(capture: Capture, top: number, wanted: Iterable<number>): Worlds {
  const nodes = capture.nodes.with(top, { ...capture.nodes[top], translation: [0, 0, 0], rotation: [0, 0, 0, 1] });
  return nodePlayer(atOwnSize({ ...capture, nodes }, top), NO_ANIMATION, wanted, TO_MMD)(0);
}

/** The file's skeletons that match the model's bones by name and rest position. */
export function findTwins(capture: Capture, model: Model): Twin[] {
  const least = Math.max(1, NEARLY_ALL * new Set(model.bones.map(({ name }) => name)).size);
  return treesOf(capture).flatMap(([top, end]) => {
    if (end - top < least) return [];
    const named = new Map<number, number[]>();
    for (let node = top; node < end; node++) {
      const bone = findBone(model, capture.nodes[node].name);
      if (bone >= 0 && !named.get(bone)?.push(node)) named.set(bone, [node]);
    }
    if (named.size < least) return [];
    const rest = restOf(capture, top, [...named.values()].flat());
    const joints = new Map<number, number>();
    for (const [bone, nodes] of named) {
      const gap = (node: number): number =>
        lengthOf(minus(vec3At(rest.get(node) ?? [], 12), model.bones[bone].position));
      const node = nodes.find((each) => gap(each) < SAME_PLACE);
      if (node !== undefined) joints.set(bone, node);
    }
    return joints.size < least ? [] : { top, end, joints, rest };
  });
}

/** Rebuilds the skeleton of the first model in a GLB that Butai wrote, for when that model is not loaded. */
export function modelInFile(capture: Capture): Model | undefined {
  const { nodes } = capture;
  const [top, end] = treesOf(capture).find(([first, last]) => last > first + 1 && nodes[first + 1].mmd) ?? [];
  if (top === undefined) return undefined;
  const own = nodes.slice(top + 1, end);
  const rest = restOf(
    capture,
    top,
    own.map((_, bone) => top + 1 + bone),
  );
  const places = new Map(own.map(({ name }, bone) => [name, bone] as const).reverse());
  const bones = own.map(({ name, parent, mmd }, bone) => {
    const source = places.get(mmd?.append?.source ?? '') ?? -1;
    return {
      ...{ name, englishName: '', parent: parent - top - 1, layer: 0, flags: mmd?.flags ?? 0, tail: -1 },
      position: vec3At(rest.get(top + 1 + bone) ?? mat4d.identity(), 12),
      append: mmd?.append && source >= 0 && source !== bone ? { source, ratio: mmd.append.ratio } : undefined,
    };
  });
  return { ...standInModel(), bones };
}

/** Copies every bone from the file. The file already holds the result of IK, so the model's IK is switched off. */
export function copyMotion(
  capture: Capture,
  animation: Animation,
  model: Model,
  { top, joints, rest }: Twin,
  progress: (fraction: number) => void,
): Track[] {
  const frameCount = frameCountOf(animation);
  const keyer = new Keyer(model, frameCount);
  const play = nodePlayer(atOwnSize(capture, top), animation, joints.values(), TO_MMD);
  const pairs = Array.from(joints, ([bone, node]) => ({
    bone,
    node,
    undo: inverse(transformOfMatrix(rest.get(node) ?? []).rotation),
  }));
  const { appendSources, beforePhysics, afterPhysics } = rigOf(model);
  const ranks = new Map(
    beforePhysics
      .concat(afterPhysics)
      .flatMap(({ bones }) => [...bones])
      .map((bone, rank) => [bone, rank]),
  );
  const appendsFromLater = appendSources.some((source, bone) => (ranks.get(source) ?? -1) > (ranks.get(bone) ?? 0));
  for (let frame = 0; frame < frameCount; frame++) {
    const worlds = play(frame);
    for (const { bone, node, undo } of pairs) {
      const { position, rotation } = transformOfMatrix(worlds.get(node) ?? []);
      keyer.orient(bone, multiply(rotation, undo));
      keyer.place(bone, position);
    }
    keyer.solve();
    if (appendsFromLater) keyer.solve();
    keyer.record(frame);
    progress(frame / frameCount);
  }
  const switches = model.bones
    .filter(({ ik, flags }) => ik || flags & BoneFlag.ik)
    .map(({ name }) => putKey(emptyTrack('ik', name), { frame: 0, values: [], flags: [0] }));
  const baked = new Set(pairs.flatMap(({ bone, node }) => (capture.nodes[node].mmd?.simulated ? bone : [])));
  return keyer.tracks(baked).concat(switches);
}
