import { BONE_VOCABULARY, MORPH_VOCABULARY } from './english-words.ts';

/** Display groups use the `bone` vocabulary. */
export type NameKind = 'bone' | 'morph';

/** A track has only `name`. */
export interface Names {
  readonly name: string;
  readonly englishName?: string;
}

const ASCII = /^[ -~]*$/;
const LONGEST_NAME = 64;

function vocabulary(list: string): { english: Map<string, string>; pattern: RegExp } {
  const english = new Map(list.split(',').map((pair) => pair.trim().split('=') as [string, string]));
  const longestFirst = [...english.keys()].sort((a, b) => b.length - a.length);
  return { english, pattern: new RegExp(longestFirst.join('|'), 'g') };
}

const VOCABULARIES = { bone: vocabulary(BONE_VOCABULARY), morph: vocabulary(MORPH_VOCABULARY) };

/** Translates word by word, side last: 右足ＩＫ親 is `leg IK parent_R`. Undefined if any word is unknown. */
function standardName(kind: NameKind, name: string): string | undefined {
  const { english, pattern } = VOCABULARIES[kind];
  const plain = name.normalize('NFKC');
  const side = /[左右]/.exec(plain)?.[0] ?? '';
  const words = plain.replace(side, '').replace(pattern, (word) => ` ${english.get(word)} `);
  const tidy = words
    .replace(/ +/g, ' ')
    .replace(/ (?=[\d_.)-])|(?<=[_(-]) /g, '')
    .trim();
  return ASCII.test(tidy) && tidy !== '' ? tidy + (side && (side === '左' ? '_L' : '_R')) : undefined;
}

/** The model's own English name, or else the standard one. Undefined if there is none, or it equals `name`. */
export function englishNameOf(kind: NameKind, { name, englishName = '' }: Names): string | undefined {
  // Many models leave the field empty, or copy the Japanese into it.
  const own = englishName.trim();
  const needsStandard = !ASCII.test(name) && name.length <= LONGEST_NAME;
  const english = own !== '' && ASCII.test(own) ? own : needsStandard ? standardName(kind, name) : undefined;
  return english === name.normalize('NFKC') ? undefined : english;
}
