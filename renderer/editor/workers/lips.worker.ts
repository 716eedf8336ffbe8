import { expose } from 'comlink';
import type { Syllable } from '../../../engine/document/syllables.ts';
import { type SungLyrics, singLyrics } from '../../../engine/tools/lips/sing-lyrics.ts';
import type { LyricLanguage } from '../../../engine/tools/lips/text/language.ts';
import { withReadings } from '../../../engine/tools/lips/text/readings.ts';
import { type SungNotes, singNotes } from '../../../engine/tools/lips/text/sing-notes.ts';
import type { HeardVoice } from '../../../engine/tools/lips/voice/hear-voice.ts';
import type { ScoreNote } from '../../../formats/score/score.ts';
import type { Sound } from '../../../formats/sound/sound.ts';
import { carryInputErrors } from '../../base/workers/input-errors.ts';
import { fetchKanjiDictionary } from './fetch-kanji-dictionary.ts';

const lipsWorker = {
  singNotes: (notes: readonly ScoreNote[], language?: LyricLanguage): Promise<SungNotes> =>
    singNotes(notes, language, fetchKanjiDictionary),
  singLyrics: (text: string, language?: LyricLanguage, heard?: readonly Syllable[]): Promise<SungLyrics> =>
    singLyrics(text, language, fetchKanjiDictionary, heard),
  withReadings: (text: string): Promise<string> => withReadings(text, 'japanese', fetchKanjiDictionary),
  async hear(sound: Sound, progress: (fraction: number) => void): Promise<HeardVoice> {
    return (await import('../../../engine/tools/lips/voice/hear-voice.ts')).hearVoice(sound, progress);
  },
};

export type LipsWorker = typeof lipsWorker;

carryInputErrors();
expose(lipsWorker);
