import { type Bone, BoneFlag, type DisplayGroup } from '../../../formats/pmx/model.ts';
import { planBones } from './bones.ts';

const GROUP_NAMES = {
  センター: 'Center',
  ＩＫ: 'IK',
  '体(上)': 'Upper body',
  腕: 'Arms',
  指: 'Fingers',
  '体(下)': 'Lower body',
  足: 'Legs',
  髪: 'Hair',
  スカート: 'Skirt',
};

export interface DancerSkeleton {
  readonly bones: readonly Bone[];
  /** Throws for a name that the skeleton lacks. */
  indexOf(name: string): number;
  displayGroups(morphCount: number): DisplayGroup[];
}

export function buildSkeleton(): DancerSkeleton {
  const plans = planBones();
  const indices = new Map(plans.map(({ name }, index) => [name, index]));
  const indexOf = (name: string): number => {
    const index = indices.get(name);
    if (index === undefined) throw new Error(`The sample has no bone ${name}`);
    return index;
  };
  const bones = plans.map(({ group, parent, tail, flags = 0, append, ik, ...rest }): Bone => {
    return {
      ...rest,
      parent: parent ? indexOf(parent) : -1,
      tail: typeof tail === 'string' ? indexOf(tail) : tail,
      layer: 0,
      flags: flags | BoneFlag.rotatable | (group ? BoneFlag.visible | BoneFlag.operable : 0),
      append: append && { source: indexOf(append.source), ratio: append.ratio },
      ik: ik && {
        ...ik,
        effector: indexOf(ik.effector),
        links: ik.links.map((link) => ({ ...link, bone: indexOf(link.bone) })),
      },
    };
  });
  const boneGroup = (name: string, englishName: string): DisplayGroup => ({
    name,
    englishName,
    special: name === 'Root',
    items: plans.flatMap(({ group }, index) => (group === name ? { kind: 'bone' as const, index } : [])),
  });
  const displayGroups = (morphCount: number): DisplayGroup[] => [
    boneGroup('Root', 'Root'),
    {
      name: '表情',
      englishName: 'Expressions',
      special: true,
      items: Array.from({ length: morphCount }, (_, index) => ({ kind: 'morph', index })),
    },
    ...Object.entries(GROUP_NAMES).map(([name, englishName]) => boneGroup(name, englishName)),
  ];
  return { bones, indexOf, displayGroups };
}
