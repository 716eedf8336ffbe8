import { type Model, MorphPanel } from '../../../formats/pmx/model.ts';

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

/** Width, case, and hiragana against katakana make no difference. */
function folded(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
}

/** The morphs that match, in their groups. One that the model puts in no group counts as other. */
export function matchingMorphs({ morphs }: Model, search: string): Record<FaceGroup, number[]> {
  const words = folded(search).split(/\s+/);
  const groups: Record<FaceGroup, number[]> = { brow: [], eye: [], mouth: [], other: [] };
  morphs.forEach(({ name, englishName, panel }, morph) => {
    const text = folded(`${name} ${englishName}`);
    const group = GROUP_NAMES.find((each) => FACE_GROUPS[each] === panel) ?? 'other';
    if (words.every((word) => text.includes(word))) groups[group].push(morph);
  });
  return groups;
}
