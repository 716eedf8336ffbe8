import { readPinyin } from './pinyin.ts';
import type { WrittenSyllable } from './written-syllable.ts';

/** Reads a run of hanzi, simplified or traditional. Unknown characters are left out. */
export type HanziReader = (run: string) => WrittenSyllable[];

/** The pinyin of hummed interjections, such as 嗯. */
const HUM = /^h?(?:m|ng?)$/;

let loaded: HanziReader | undefined;

export async function loadHanziReader(): Promise<HanziReader> {
  const [{ pinyin }, { Converter }] = await Promise.all([import('pinyin-pro'), import('opencc-js/t2cn')]);
  if (loaded) return loaded;
  // The words that settle a character with two readings, such as 音乐, are listed in simplified characters only.
  const simplify = Converter({ from: 'tw', to: 'cn' });
  loaded = (run) => {
    const characters = [...run];
    const simple = simplify(run).replace(/(.)々/gu, '$1$1');
    const sounds = pinyin([...simple].length === characters.length ? simple : run, { type: 'array', toneType: 'none' });
    let end = 0;
    return characters.flatMap((text, index) => {
      end += text.length;
      const sound = HUM.test(sounds[index]) ? ({ vowel: 'n' } as const) : readPinyin(sounds[index] ?? '')?.[0];
      return sound ? [{ ...sound, text, at: end - text.length }] : [];
    });
  };
  return loaded;
}
