import { nucleiOf } from './english-spelling.ts';

const table = (text: string) => new Map(text.split(/\s+/).map((entry) => entry.split('=') as [string, string]));

const GROUPS = table(`ai=EY ay=EY ei=EY ey=EY ea=IY ee=IY ie=IY oa=OW oe=OW ow=OW oo=UW ue=UW ui=UW ew=UW eu=UW ou=AW
  oi=OY oy=OY au=AO aw=AO io=AH ia=AA ae=EH eo=AO ye=AY uy=AY`);
const SHORT = table('a=AE e=EH i=IH o=AA u=AH y=IH');
const LONG = table('a=EY e=IY i=AY o=OW u=UW y=AY');
/** At the end of a word, or of a syllable in a name or a foreign word. */
const OPEN = table('a=AA e=EH i=IY o=OW u=UW y=IY');

/** The phones of a lower-case word by the rules of spelling, as the CMU dictionary writes them. */
export function guessPhones(word: string): string[] {
  const nuclei = nucleiOf(word);
  const phones: string[] = [];
  let end = 0;
  for (const [index, [from, to]] of nuclei.entries()) {
    phones.push(...consonantsOf(word.slice(end, from)));
    const isLast = index === nuclei.length - 1;
    const isSyllabicL = isLast && index > 0 && /^le[sd]?$/.test(word.slice(from - 1));
    const vowel = isSyllabicL ? 'UH' : vowelOf(word.slice(from, to), word.slice(to), isLast, nuclei.length === 1);
    phones.push(`${vowel}1`);
    end = to;
  }
  return [...phones, ...consonantsOf(word.slice(end))];
}

function vowelOf(letters: string, after: string, isLast: boolean, isOnly: boolean): string | undefined {
  if (letters.length > 1) return GROUPS.get(letters.slice(0, 2)) ?? OPEN.get(letters[0]);
  const hasSilentE = isLast && /^[^aeiouy]e(?!r)/.test(after);
  if (hasSilentE || /^(?:gh|[^aeiouy]ing$)/.test(after) || (isOnly && letters + after === 'y'))
    return LONG.get(letters);
  if (/^r(?![aeiouy])/.test(after) && letters !== 'a') return letters === 'o' ? 'AO' : 'ER';
  if (/^(?:h*$|[^aeiouy][aeiouy])/.test(after)) return OPEN.get(letters);
  return letters === 'o' ? 'AO' : SHORT.get(letters);
}

function consonantsOf(letters: string): string[] {
  const sounded = letters.replaceAll('ph', 'f').replaceAll('qu', 'kw').replace(/^wr/, 'r');
  return [
    ...sounded
      .replace(/(.)\1+/g, '$1')
      .replace(/[^b-df-hj-np-tv-z]/g, '')
      .toUpperCase(),
  ];
}
