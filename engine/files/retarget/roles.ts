/** The joints of a humanoid, by the names of the VRM specification. Pairs are left, then right. */
export const ROLE_SIDES = ['left', 'right'] as const;
export const TRUNK = ['hips', 'spine', 'chest', 'upperChest', 'neck', 'head'] as const;
export const ARM = ['Shoulder', 'UpperArm', 'LowerArm', 'Hand'] as const;
export const LEG = ['UpperLeg', 'LowerLeg', 'Foot', 'Toes'] as const;

/** Each finger's joints, from the palm outwards. */
export const FINGERS = [
  ['ThumbMetacarpal', 'ThumbProximal', 'ThumbDistal'],
  ['IndexProximal', 'IndexIntermediate', 'IndexDistal'],
  ['MiddleProximal', 'MiddleIntermediate', 'MiddleDistal'],
  ['RingProximal', 'RingIntermediate', 'RingDistal'],
  ['LittleProximal', 'LittleIntermediate', 'LittleDistal'],
] as const;

export type RoleSide = (typeof ROLE_SIDES)[number];
export type Limb = (typeof ARM)[number] | (typeof LEG)[number] | (typeof FINGERS)[number][number] | 'Eye';
export type Role = (typeof TRUNK)[number] | `${RoleSide}${Limb}`;

/** Which node of a capture has each role. */
export type Mapping = Readonly<Partial<Record<Role, number>>>;

const onBothSides = (limbs: readonly Limb[]): Role[] =>
  ROLE_SIDES.flatMap((side) => limbs.map((limb) => `${side}${limb}` as const));

export const ROLES: readonly Role[] = [...TRUNK, ...onBothSides([...ARM, ...LEG, 'Eye', ...FINGERS.flat()])];

const ESSENTIAL: readonly Role[] = ['hips', ...onBothSides(['UpperLeg', 'LowerLeg', 'Foot', 'UpperArm', 'LowerArm'])];

/** The roles that are essential for moving a body and that the mapping lacks. */
export function missingRoles(mapping: Mapping): Role[] {
  return ESSENTIAL.filter((role) => mapping[role] === undefined);
}

const LIMB_BONES = {
  Shoulder: '肩',
  UpperArm: '腕',
  LowerArm: 'ひじ',
  Hand: '手首',
  UpperLeg: '足',
  LowerLeg: 'ひざ',
  Foot: '足首',
  Toes: '足先EX',
  Eye: '目',
};
const FINGER_BONES = ['親指', '人指', '中指', '薬指', '小指'].flatMap((finger, place) =>
  FINGERS[place].map((limb, joint) => [limb, finger + (place === 0 ? '０１２' : '１２３')[joint]]),
);

/** The MMD bone that each role rotates. */
export const BONE_OF_ROLE = {
  ...{ hips: '下半身', spine: '上半身', chest: '上半身', upperChest: '上半身2', neck: '首', head: '頭' },
  ...Object.fromEntries(
    [...Object.entries(LIMB_BONES), ...FINGER_BONES].flatMap(([limb, bone]) => [
      [`left${limb}`, `左${bone}`],
      [`right${limb}`, `右${bone}`],
    ]),
  ),
} as Readonly<Record<Role, string>>;
