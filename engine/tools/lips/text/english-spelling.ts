/** The letters of one vowel in a word: offsets from and to. */
type Nucleus = readonly [number, number];

/** y before a vowel, and the u of qu and of "guide", are consonants. */
const VOWEL_GROUP =
  /(?:(?!(?<=q)u|(?<=g)u[aeiy]|(?<=som)eon)[aeiou]|(?<=[^aeiou])y|(?<=[aeou])y(?![aou]))+(?:w(?![aeiou]))?/g;
/** Consonants that start a syllable together. */
const ONSET = /(?:s?[ct]h|[spw]h|qu|s?[bcfgp][lr]|s?[dt]r|thr|[^xe'])$/;
/** Vowel letters that are often two syllables, as in "quiet" and "going". */
const HIATUS = /i[aeou]|e[ao]|u[aei]|o[ei]|y[ei]|[ae]i/;

/** The vowels of a lower-case word. With `count`, silent letters are dropped or groups split until there are so many. */
export function nucleiOf(word: string, count?: number): Nucleus[] {
  const nuclei = Array.from(
    word.matchAll(VOWEL_GROUP),
    ({ 0: group, index }): Nucleus => [index, index + group.length],
  );
  const silence = ([from, to]: Nucleus): number => silenceOf(word, from, to);
  if (count === undefined) return nuclei.filter((nucleus, index) => index === 0 || silence(nucleus) < 3);
  // "Being" and "create" need a group split, whether or not they also have a silent e.
  while (nuclei.filter((nucleus) => silence(nucleus) < 4).length < count && splitOne(word, nuclei));
  while (nuclei.length > count) {
    const scores = nuclei.map((nucleus, index) => (index === 0 ? -1 : silence(nucleus)));
    nuclei.splice(scores.lastIndexOf(Math.max(...scores)), 1);
  }
  return nuclei;
}

/** How likely a vowel is to be silent, where 4 is certain. */
function silenceOf(word: string, from: number, to: number): number {
  const [before, letters, after] = [word.slice(0, from), word.slice(from, to), word.slice(to)];
  if (letters !== 'e') return letters.length === 1 && /^r[aeiouy]/.test(after) ? 1 : 0;
  if (!/[aeiouy]/.test(before)) return 0;
  const isSyllabicL = /[^aeiouyl]l$/.test(before) && /^[sd]?$/.test(after);
  const isEnding = after === 'd' ? /[td]$/.test(before) : after === 's' && /(?:[szxcg]|[cs]h)$/.test(before);
  if (isSyllabicL || isEnding) return 0.5;
  if (/^(?:'?[sd]?|'ll|'ve)$/.test(after)) return 4;
  if (!/[aeiouy]/.test(after)) return -0.5;
  if (/^(?:ly|ful|less|ness|ment|thing|time|wh)/.test(after)) return 3;
  return /[aeiouy][^aeiouy]$/.test(before) && /^[^aeiouy][aeiouy]/.test(after) ? 2 : 1;
}

function splitOne(word: string, nuclei: Nucleus[]): boolean {
  const hiatusIn = ([from, to]: Nucleus): number =>
    /^[tsc]io[nu]/.test(word.slice(Math.max(0, from - 1), to + 1)) ? -1 : word.slice(from, to).search(HIATUS);
  let index = nuclei.findLastIndex((nucleus) => hiatusIn(nucleus) >= 0);
  if (index < 0) index = nuclei.findLastIndex(([from, to]) => to - from > 1);
  if (index < 0) return false;
  const [from, to] = nuclei[index];
  const cut = to - from > 2 || hiatusIn(nuclei[index]) < 0 ? to - 1 : from + 1;
  nuclei.splice(index, 1, [from, cut], [cut, to]);
  return true;
}

/** The offsets at which the `count` syllables of a lower-case word start. */
export function syllableStarts(word: string, count: number): number[] {
  const nuclei = nucleiOf(word, count);
  const starts = nuclei.map(([from], index) => {
    if (index === 0) return 0;
    const gap = nuclei[index - 1][1];
    const between = word.slice(gap, from);
    const isSuffix = /^ing/.test(word.slice(from)) && /(?:ll|ss|w|[ln][dkgt]|st|rn|lp|mp)$/.test(between);
    if (between.length > 1 && /^le[sd]?$/.test(word.slice(from - 1)) && !/(?:l|ck)l$/.test(between)) return from - 2;
    if (isSuffix || /(?:ck|gh)$/.test(between)) return from;
    return from - (ONSET.exec(between)?.[0].length ?? 0);
  });
  if (starts.length === count) return starts;
  // Abbreviations, and words such as "rhythm" and "didn't", have more syllables than vowel letters.
  const last = word.length - (word.endsWith("n't") ? 3 : Math.min(3, Math.floor(word.length / 2)));
  if (starts.length === count - 1 && last > (nuclei.at(-1)?.[0] ?? word.length)) return [...starts, last];
  return Array.from({ length: count }, (_, index) => Math.floor((index * word.length) / count));
}
