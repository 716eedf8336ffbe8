import type { Named } from '../../../formats/pmx/model.ts';

/** How motions made for English MMD, and common rigs, spell the standard names. Sides are handled separately. */
const ENGLISH_NAMES: Readonly<Record<string, string>> = {
  全ての親: 'master mother motherbone root parentnode',
  センター: 'center centre',
  グルーブ: 'groove',
  腰: 'waist',
  上半身: 'upperbody spine',
  上半身2: 'upperbody2 chest',
  下半身: 'lowerbody hips pelvis',
  首: 'neck',
  頭: 'head',
  両目: 'eyes',
  目: 'eye',
  肩: 'shoulder',
  腕: 'arm upperarm',
  腕捩: 'armtwist',
  ひじ: 'elbow forearm lowerarm',
  手捩: 'wristtwist handtwist',
  手首: 'wrist hand',
  足: 'leg thigh upperleg',
  ひざ: 'knee shin lowerleg',
  足首: 'ankle foot',
  つま先: 'toe toes',
  足IK: 'legik footik',
  つま先IK: 'toeik',
  親指: 'thumb',
  人指: 'fore index',
  中指: 'middle',
  薬指: 'third ring',
  小指: 'little pinky',
  まばたき: 'blink',
  笑い: 'smile',
  ウィンク: 'wink',
  あ: 'a',
  い: 'i',
  う: 'u',
  え: 'e',
  お: 'o',
  真面目: 'serious',
  困る: 'sadness trouble',
  にこり: 'cheerful',
  怒り: 'anger',
};

const STANDARD_BY_ENGLISH = new Map(
  Object.entries(ENGLISH_NAMES).flatMap(([standard, english]) =>
    english.split(' ').map((word) => [word, standard] as const),
  ),
);

/** Alternative spellings, each with its standard form. */
const VARIANTS: readonly (readonly [RegExp, string])[] = [
  [/肘/g, 'ひじ'],
  [/膝/g, 'ひざ'],
  [/人差し?指/g, '人指'],
  [/捩れ|捩り|捻り|捻/g, '捩'],
  [/爪先/g, 'つま先'],
  [/瞬き/g, 'まばたき'],
  [/ウインク/g, 'ウィンク'],
];

/** Folds traditional and Japanese characters into simplified ones. */
export type CharacterFolder = (text: string) => string;

/** Normalises the different spellings of a name to one form, with its side first. */
function normalForm(name: string, fold: CharacterFolder): string {
  let text = name
    .normalize('NFKC')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/\ufffd/g, '');
  const sides = [/左|left|(^|[\s_.])l(?=$|[\s_.])/, /右|right|(^|[\s_.])r(?=$|[\s_.])/];
  const side = sides.findIndex((pattern) => pattern.test(text));
  if (side >= 0) text = text.replace(sides[side], '');
  text = text.replace(/[\s_.-]/g, '');
  const [, word, number] = /^(.*?)(\d*)$/s.exec(text) ?? [];
  const standard =
    STANDARD_BY_ENGLISH.get(text) ?? (STANDARD_BY_ENGLISH.has(word) ? STANDARD_BY_ENGLISH.get(word) + number : text);
  text = VARIANTS.reduce((spelled, [pattern, usual]) => spelled.replace(pattern, usual), standard.toLowerCase());
  const hiragana = text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
  return (['左', '右'][side] ?? '') + fold(hiragana);
}

/** The fraction (0 to 1) of characters that two names share. 0 if they are on different sides. */
function likeness(a: string, b: string): number {
  if (a === b) return a === '' ? 0 : 1;
  if (/^[左右]/.exec(a)?.[0] !== /^[左右]/.exec(b)?.[0]) return 0;
  const pieces = (text: string): Set<string> => {
    const stem = text.replace(/^[左右]/, '');
    return new Set(/^[ -~]+$/.test(stem) ? Array.from(stem, (_, at) => stem.slice(at, at + 2)) : stem);
  };
  const [ours, theirs] = [pieces(a), pieces(b)];
  const shared = [...ours].filter((piece) => theirs.has(piece)).length;
  return Math.min(0.95, (2 * shared) / (ours.size + theirs.size || 1));
}

export interface Suggestion {
  readonly index: number;
  /** True if it is the same name, only spelled differently. */
  readonly sure: boolean;
}

/** Returns a function that lists the bones or morphs that an unbound name may mean, best first. */
export function nameSuggester(items: readonly Named[], fold: CharacterFolder): (name: string) => Suggestion[] {
  const forms = items.map(({ name, englishName }) => [normalForm(name, fold), normalForm(englishName, fold)]);
  return (name) => {
    const wanted = normalForm(name, fold);
    return forms
      .map(([own, english], index) => ({
        index,
        score: Math.max(likeness(wanted, own), likeness(wanted, english) - 0.01),
      }))
      .filter(({ score }) => score >= 0.6)
      .sort((a, b) => b.score - a.score)
      .slice(0, 5)
      .map(({ index, score }) => ({ index, sure: score > 0.98 }));
  };
}
