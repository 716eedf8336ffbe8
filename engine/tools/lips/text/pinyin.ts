import type { Articulation, MouthShape } from '../../../document/syllables.ts';
import { articulation, onsetOf, type WrittenSyllable } from './written-syllable.ts';

/** Each final as its glide, vowel and coda, with a dot for none. ü is written v. */
const FINALS = new Map(
  `a=.a. ai=.ai ao=.ao an=.a. ang=.a. o=.o. ou=.ou ong=.o. e=.e. ei=.ei en=.e. eng=.e. er=.a. i=.i. ia=ia. iao=iao
  ian=ie. iang=ia. ie=ie. iu=iou in=.i. ing=.i. iong=io. u=.u. ua=ua. uai=uai uan=ua. uang=ua. uo=uo. ui=uei un=.u.
  ue=ue. v=.u. ve=ue. van=ue. vn=.u.`
    .split(/\s+/)
    .map((entry) => entry.split('=') as [string, string]),
);
const INITIAL = '[zcs]h|[bpmfdtnlgkhjqxrzcsyw]';
const FINAL = [...FINALS.keys()].sort((a, b) => b.length - a.length).join('|');
/** Inside a word, a syllable that starts with a vowel follows an apostrophe: that is what splits "xi'an" and "fangan". */
const SYLLABLE = new RegExp(`(?:(${INITIAL})|(?=[aoe]))(${FINAL})(?![aoeiuv])[1-5]?'?`, 'gy');
const IMPOSSIBLE = /^(?:[jqx][aoe]|[gkhfw]i|(?:[zcs]h?|r)i[a-z]|[^nljqxy]v|[bpmf]u[a-z]|[bpf]e$|[dtngkhzcsr]h?o$)/;

/** The syllables of a word in pinyin, with or without tones, or nothing if it cannot be one. */
export function readPinyin(word: string): WrittenSyllable[] | undefined {
  const plain = word.toLowerCase().normalize('NFD').replaceAll('u\u0308', 'v').replace(/\p{M}/gu, '');
  const syllables: WrittenSyllable[] = [];
  let end = 0;
  for (const { 0: whole, 1: initial = '', 2: final, index: at } of plain.matchAll(SYLLABLE)) {
    if (IMPOSSIBLE.test(initial + final)) return undefined;
    end = at + whole.length;
    syllables.push({ ...soundOf(initial, final), text: word.slice(at, end), at });
  }
  return end === word.length && end > 0 ? syllables : undefined;
}

function soundOf(initial: string, written: string): Articulation {
  let final = written;
  if (/[jqxy]/.test(initial) && written[0] === 'u') final = `v${written.slice(1)}`;
  else if (initial === 'y' && written === 'an') final = 'ian';
  const [glide, vowel, coda] = Array.from(FINALS.get(final) ?? '.u.', (shape) =>
    shape === '.' ? undefined : (shape as MouthShape),
  );
  const rounded = initial === 'y' && final[0] === 'v';
  return articulation(vowel ?? 'a', rounded ? glide : (onsetOf(initial) ?? glide), coda);
}
