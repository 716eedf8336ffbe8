import type { Capture } from '../../../formats/capture/capture.ts';
import { HELPER, type JointName, PATTERNS, parseJointName, TIP } from './joint-names.ts';
import { ancestorsOfNode } from './play-nodes.ts';
import { FINGERS, type Mapping, ROLE_SIDES, ROLES, type Role, type RoleSide } from './roles.ts';

type Skeleton = Pick<Capture, 'nodes' | 'vrm'>;

/** The nodes that can be joints: not those that hold a mesh or a camera. */
export function jointsOf({ nodes }: Skeleton): number[] {
  const parents = new Set(nodes.map(({ parent }) => parent));
  return [...nodes.keys()].filter((node) => parents.has(node) || !(nodes[node].targets || nodes[node].lens));
}

/** The descendants of `top`, parents first. */
function below({ nodes }: Skeleton, top: number | undefined): number[] {
  if (top === undefined) return [];
  const reached = new Set([top]);
  for (let node = top + 1; node < nodes.length; node++) if (reached.has(nodes[node].parent)) reached.add(node);
  return [...reached].slice(1);
}

/**
 * Only hands, feet, head and fingers are found by name. The rest follow from the tree, since one word means different
 * joints in different tools: a "shoulder" is a collar bone in one and an upper arm in the next.
 */
function guess(skeleton: Skeleton, given: Mapping): Mapping {
  const { nodes } = skeleton;
  const names: JointName[] = nodes.map(({ name }) => parseJointName(name));
  const is = (pattern: RegExp) => (node: number) => pattern.test(names[node].words);
  const line = (node: number | undefined): number[] =>
    node === undefined ? [] : [node, ...ancestorsOfNode(skeleton, node)].reverse();
  /** The nodes from just below the common ancestor of the two nodes, down to `node`. */
  const branch = (node: number | undefined, other: number | undefined): number[] => {
    const shared = new Set(line(other));
    return line(node).filter((each) => !shared.has(each));
  };
  const fork = (a: number | undefined, b: number | undefined): number | undefined =>
    b === undefined ? undefined : line(a).at(-1 - branch(a, b).length);
  /** Blender adds a numeric suffix to the later segments of a bendy bone. */
  const isSequel = (node: number): boolean =>
    nodes[node].name.replace(/\.\d{3}$/, '') === nodes[nodes[node].parent]?.name;
  const hinges = (chain: number[], least: number): number[] => {
    const plain = chain.filter((node) => !is(HELPER)(node) && !isSequel(node));
    return plain.length >= least ? plain : chain;
  };
  const joints = jointsOf(skeleton);
  const find = (pattern: RegExp, side?: RoleSide, among = joints): number | undefined =>
    hinges(
      among.filter((node) => names[node].side === side && is(pattern)(node)),
      1,
    )[0];

  const mapping: Partial<Record<Role, number>> = {};
  const put = (role: Role, node: number | undefined): void => {
    if (node !== undefined) mapping[role] = node;
  };
  const hands = ROLE_SIDES.map((side) => given[`${side}Hand`] ?? find(PATTERNS.hand, side));
  const feet = ROLE_SIDES.map((side) => given[`${side}Foot`] ?? find(PATTERNS.foot, side));
  let [hips, chest] = [fork(feet[0], feet[1]), fork(hands[0], hands[1])];
  // 3ds Max parents the legs to the spine, and the arms to the neck.
  const overHips = nodes[hips ?? -1]?.parent ?? -1;
  if (hips !== undefined && overHips >= 0 && is(/spine/)(hips) && is(PATTERNS.hips)(overHips)) hips = overHips;
  if (chest !== undefined && is(PATTERNS.neck)(chest) && nodes[chest].parent >= 0) chest = nodes[chest].parent;
  const spine = (hips === undefined ? [] : branch(chest, hips)).filter((node) => !is(/assimp/)(node));
  put('hips', hips);
  put('spine', spine[0]);
  if (spine.length > 2) put('chest', spine[(spine.length - 1) >> 1]);
  if (spine.length > 1) put('upperChest', chest);
  const overChest = below(skeleton, chest);
  // Blender's own rig names the neck and the head as the last segments of the spine.
  const head =
    given.head ??
    find(PATTERNS.head, undefined, chest === undefined ? joints : overChest) ??
    overChest.findLast(is(/spine/));
  put('head', head);
  if (chest !== undefined) put('neck', hinges(branch(head, chest).slice(0, -1), 1)[0]);

  ROLE_SIDES.forEach((side, index) => {
    const [arm, leg] = [hands, feet].map((ends) => hinges(branch(ends[index], ends[1 - index]).slice(0, -1), 2));
    if (chest !== undefined) put(`${side}Shoulder`, arm.at(-3));
    put(`${side}UpperArm`, arm.at(-2));
    put(`${side}LowerArm`, arm.at(-1));
    put(`${side}Hand`, hands[index]);
    put(`${side}UpperLeg`, leg.at(-2));
    put(`${side}LowerLeg`, leg.at(-1));
    put(`${side}Foot`, feet[index]);
    const inFoot = below(skeleton, feet[index]);
    put(`${side}Toes`, hinges(inFoot.filter(is(PATTERNS.toes)), 1)[0] ?? inFoot.find(is(TIP)));
    put(`${side}Eye`, find(PATTERNS.eye, side, below(skeleton, head)));
    const inHand = below(skeleton, hands[index]).filter((node) => !is(TIP)(node) && !is(/assimp/)(node));
    FINGERS.forEach((limbs, finger) => {
      const own = inHand.filter(
        (node) => is(PATTERNS.fingers[finger])(node) && (finger === 0 || !is(PATTERNS.palm)(node)),
      );
      // A lone joint stands for a whole mitten, and is skipped. A thumb with two joints lacks its root.
      const skipped = finger === 0 && own.length === 2 ? 1 : 0;
      if (own.length > 1) for (const [joint, limb] of limbs.entries()) put(`${side}${limb}`, own[joint - skipped]);
    });
  });
  return mapping;
}

/** Fills a mapping's gaps with what follows from its hands, feet and head, using no joint twice. */
export function completed(skeleton: Skeleton, mapping: Mapping): Mapping {
  const taken = new Set(Object.values(mapping));
  return {
    ...Object.fromEntries(Object.entries(guess(skeleton, mapping)).filter(([, node]) => !taken.has(node))),
    ...mapping,
  };
}

/** Maps joints by a VRM file's own table, or else by the names that Mixamo, capture systems, games and MMD use. */
export function recognise(skeleton: Skeleton): Mapping {
  const bones = skeleton.vrm?.bones;
  if (!bones?.size) return guess(skeleton, {});
  return Object.fromEntries(ROLES.flatMap((role) => (bones.has(role) ? [[role, bones.get(role)]] : [])));
}
