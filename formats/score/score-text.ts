import type { Message } from '../base/message.ts';
import { GBK } from '../names/code-pages.ts';
import { say } from '../names/messages.ts';
import { decodeText, SONG_ENCODINGS } from '../text/decode-text.ts';
import { excerpt } from '../text/numbers.ts';

export interface ScoreText {
  readonly text: string;
  readonly warnings: Message[];
}

const wordsOf = (text: string): string[] => text.match(/[^\0-\x7f]+/g) ?? [];
const isKana = (word: string): boolean => /^[ぁ-ヶー]+$/.test(word);

/** Decodes a score's text. Kana in GBK are valid in the other code pages too, so a warning gives both readings. */
export function scoreText(bytes: Uint8Array): ScoreText {
  const text = decodeText(bytes, SONG_ENCODINGS);
  const words = wordsOf(text);
  const inGbk = words.some(isKana) ? [] : wordsOf(GBK.decode(bytes));
  if (2 * inGbk.filter(isKana).length <= inGbk.length) return { text, warnings: [] };
  const at = inGbk.findIndex(isKana);
  return { text, warnings: [say('names.ambiguous', { read: excerpt(words[at] ?? ''), other: excerpt(inGbk[at]) })] };
}
