import { memoize } from '../../../formats/base/memoize.ts';
import { APPEND_FLAGS, type Bone, BoneFlag, type Ik, type Model } from '../../../formats/pmx/model.ts';
import { type Chain, compileChain } from './ik-chain.ts';

/** Pose some bones, solve a chain, then pose again what the chain moved. Each list has parents first. */
export interface RigStep {
  readonly bones: Int32Array;
  readonly chain: Chain | undefined;
  readonly moved: Int32Array;
  /** For each of `moved`: 1 if its append must be recomputed too. */
  readonly appendsAgain: Uint8Array;
}

/** A model's skeleton in evaluation order. Read-only, and shared by every actor that uses the model. */
export interface Rig {
  readonly parents: Int32Array;
  /** Each bone's rest position relative to its parent's: xyz. */
  readonly offsets: Float64Array;
  /** -1 where nothing is appended. */
  readonly appendSources: Int32Array;
  readonly appendRatios: Float64Array;
  readonly flags: Uint16Array;
  readonly beforePhysics: readonly RigStep[];
  readonly afterPhysics: readonly RigStep[];
  /** The number of IK chains left unsolved because earlier chains used up `MAX_IK_WORK`. */
  readonly skippedChains: number;
}

/** Caps the cost of overlapping chains, in bones a frame: those above and below them, and those posed in solving. */
const MAX_IK_WORK = { touched: 2_000_000, solving: 100_000_000 } as const;

type Plan = Pick<Rig, 'beforePhysics' | 'afterPhysics' | 'skippedChains'>;

/** Calls `visit` on the bone's ancestors that are not `done`, root first, and then on the bone. */
function fromRoot(
  bones: readonly Bone[],
  bone: number,
  done: (bone: number) => boolean,
  visit: (bone: number) => void,
) {
  const pending: number[] = [];
  for (let next = bone; next >= 0 && !done(next); next = bones[next].parent) pending.push(next);
  pending.reverse().forEach(visit);
}

/** Raises each bone's deform layer to at least its parent's, as MMD does on loading to tolerate careless models. */
function layersRaisedToParents(bones: readonly Bone[]): number[] {
  const layers = new Array<number>(bones.length);
  const raise = (bone: number): void => {
    layers[bone] = Math.max(bones[bone].layer, layers[bones[bone].parent] ?? -Infinity);
  };
  for (let bone = 0; bone < bones.length; bone++) fromRoot(bones, bone, (other) => layers[other] !== undefined, raise);
  return layers;
}

function planSteps(model: Pick<Model, 'bones' | 'ikChains'>, sources: Int32Array): Plan {
  const { bones, ikChains } = model;
  const layers = layersRaisedToParents(bones);
  const late = (bone: number): number => (bones[bone].flags & BoneFlag.afterPhysics ? 1 : 0);
  const order = [...bones.keys()].sort((a, b) => late(a) - late(b) || layers[a] - layers[b] || a - b);
  const ranks = new Int32Array(bones.length).fill(-1);
  const children = bones.map((): number[] => []);
  const appenders = bones.map((): number[] => []);
  const solved = new Set<number>();
  let pending: number[] = [];
  let rank = 0;

  // A parent that the model orders after its child is posed early, so that no pose depends on the frame before.
  const pose = (bone: number): void =>
    fromRoot(
      bones,
      bone,
      (other) => ranks[other] >= 0,
      (next) => {
        ranks[next] = rank++;
        pending.push(next);
        children[bones[next].parent]?.push(next);
        appenders[sources[next]]?.push(next);
      },
    );

  const step = (chain?: Chain): RigStep => {
    const links = chain?.links.map((link) => link.bone) ?? [];
    if (chain) for (const bone of [chain.goal, chain.effector].concat(links)) pose(bone);
    for (const bone of links) solved.add(bone);
    // MMD solves a layer's chains after posing the layer, then poses again what appends from their links.
    const rotated = new Set(links);
    for (const bone of rotated) {
      for (const other of appenders[bone]) {
        if (!solved.has(other) && (ikChains || layers[other] >= layers[chain?.goal ?? 0])) rotated.add(other);
      }
    }
    const reached = new Set(rotated);
    for (const bone of reached) for (const child of children[bone]) reached.add(child);
    const moved = Int32Array.from([...reached].sort((a, b) => ranks[a] - ranks[b]));
    const appendsAgain = Uint8Array.from(moved, (bone) => (rotated.has(bone) && !solved.has(bone) ? 1 : 0));
    const planned = { bones: Int32Array.from(pending), chain, moved, appendsAgain };
    pending = [];
    return planned;
  };

  let [touched, solving, skippedChains] = [0, 0, 0];
  const ikSteps = (goal: number, ik: Ik): RigStep[] => {
    const hasRoom = (): boolean => touched <= MAX_IK_WORK.touched && solving <= MAX_IK_WORK.solving;
    const chain = hasRoom() ? compileChain(bones, goal, ik) : undefined;
    for (const { path } of chain?.links ?? []) solving += path.length * (chain?.iterations ?? 0);
    if (!hasRoom()) {
      skippedChains++;
      return [];
    }
    const planned = step(chain);
    touched += planned.moved.length + (chain?.depth ?? 0);
    return [planned];
  };

  const phase = (isLate: number): RigStep[] => {
    const steps: RigStep[] = [];
    for (const bone of order.filter((candidate) => late(candidate) === isLate)) {
      pose(bone);
      const { ik } = bones[bone];
      if (ik && !ikChains) steps.push(...ikSteps(bone, ik));
    }
    if (!isLate) for (const { bone, ik } of ikChains ?? []) steps.push(...ikSteps(bone, ik));
    steps.push(step());
    return steps;
  };
  const [beforePhysics, afterPhysics] = [phase(0), phase(1)];
  return { beforePhysics, afterPhysics, skippedChains };
}

export const rigOf = memoize((model: Pick<Model, 'bones' | 'ikChains'>): Rig => {
  const { bones } = model;
  const offsets = new Float64Array(bones.length * 3);
  bones.forEach(({ position, parent }, bone) => {
    for (let i = 0; i < 3; i++) offsets[bone * 3 + i] = position[i] - (bones[parent]?.position[i] ?? 0);
  });
  const appendSources = Int32Array.from(bones, ({ append, flags }) =>
    append && flags & APPEND_FLAGS ? append.source : -1,
  );
  return {
    parents: Int32Array.from(bones, (bone) => bone.parent),
    offsets,
    appendSources,
    appendRatios: Float64Array.from(bones, (bone) => bone.append?.ratio ?? 0),
    flags: Uint16Array.from(bones, (bone) => bone.flags),
    ...planSteps(model, appendSources),
  };
});
