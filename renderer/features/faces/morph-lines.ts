import { type Model, MorphPanel } from '../../../formats/pmx/model.ts';
import { matcher } from '../../ui/matches.ts';

export const FACE_GROUPS = {
  brow: MorphPanel.brow,
  eye: MorphPanel.eye,
  mouth: MorphPanel.mouth,
  other: MorphPanel.other,
};
export type FaceGroup = keyof typeof FACE_GROUPS;
export const GROUP_NAMES = Object.keys(FACE_GROUPS) as FaceGroup[];

/** A group's heading, or a morph's index. */
export type Line = FaceGroup | number;

/** The morphs that match the search, by group. A morph with no panel counts as "other". */
export function matchingMorphs({ morphs }: Model, search: string): Record<FaceGroup, number[]> {
  const matches = matcher(search);
  const groups: Record<FaceGroup, number[]> = { brow: [], eye: [], mouth: [], other: [] };
  morphs.forEach(({ name, englishName, panel }, morph) => {
    const group = GROUP_NAMES.find((each) => FACE_GROUPS[each] === panel) ?? 'other';
    if (matches(`${name} ${englishName}`)) groups[group].push(morph);
  });
  return groups;
}
