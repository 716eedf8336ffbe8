import { assetKey } from '../../engine/document/project.ts';
import type { Syllable } from '../../engine/document/syllables.ts';
import type { Scene } from '../../engine/files/open/open-scene.ts';
import { say } from '../../engine/tools/face/messages.ts';
import type { LyricLanguage } from '../../engine/tools/lips/text/language.ts';
import { InputError, namingAsync } from '../../formats/base/message.ts';
import { leadTrack } from '../../formats/score/lead-track.ts';
import type { Score } from '../../formats/score/score.ts';
import { readWav } from '../../formats/sound/read-wav.ts';
import { oneLine, warn } from './print.ts';
import { readKanjiDictionary } from './read-kanji-dictionary.ts';
import { readSong } from './read-song.ts';

export interface SyllableOptions {
  /** Counted from 1. */
  readonly track?: number;
  readonly language?: LyricLanguage;
}

const voiceCode = () => import('../../engine/tools/lips/voice/hear-voice.ts');

async function ofScore(name: string, score: Score, { track, language }: SyllableOptions): Promise<Syllable[]> {
  const { tracks, warnings = [] } = score;
  const number = track ?? leadTrack(score) + 1;
  if (!tracks[number - 1]) throw new InputError(say('lips.noTrack', { number, count: tracks.length }));
  for (const { text } of warnings) warn(`${name}: ${text}`);
  if (track === undefined && tracks.length > 1)
    warn(
      `${name}: track ${number} of ${tracks.length}, "${oneLine(tracks[number - 1].name)}", is sung. --track chooses another.`,
    );
  const { singNotes } = await import('../../engine/tools/lips/text/sing-notes.ts');
  const sung = await singNotes(tracks[number - 1].notes, language, readKanjiDictionary);
  for (const { text } of sung.warnings) warn(`${name}: ${text}`);
  return sung.syllables;
}

/** A WAV of the voice alone, if one is among the files, shows where each line is sung. */
async function ofLyrics(
  text: string,
  { project, media }: Scene,
  { language }: SyllableOptions,
): Promise<readonly Syllable[]> {
  const file = project.sound && media.get(assetKey(project.sound));
  const sound = file && readWav(file.bytes);
  const heard = sound && (await voiceCode()).hearVoice(sound);
  const { singLyrics } = await import('../../engine/tools/lips/sing-lyrics.ts');
  const { lines, timed, unread } = await singLyrics(
    text,
    language,
    readKanjiDictionary,
    heard?.isMix ? [] : heard?.syllables,
  );
  if (unread.length > 0) throw new InputError(say('lips.unread', { words: unread.slice(0, 20).join(', ') }));
  if (timed.length === 0) throw new InputError(say(lines.length > 0 ? 'lips.noTimes' : 'lips.noSyllables'));
  return timed;
}

/** The syllables of the score or the lyrics among the files, or else of their sound. */
export async function readSyllables(scene: Scene, options: SyllableOptions): Promise<readonly Syllable[]> {
  const [vocal, second] = scene.vocals;
  if (second) throw new InputError(say('lips.severalSources'), `${vocal.name}, ${second.name}`);
  if (vocal?.kind !== 'score' && (options.track ?? 1) > 1) throw new InputError(say('lips.trackOfScore'));
  if (vocal)
    return namingAsync(vocal.name, async () =>
      vocal.kind === 'score' ? ofScore(vocal.name, vocal.score, options) : ofLyrics(vocal.text, scene, options),
    );
  const [sound, name] = [await readSong(scene), scene.project.sound?.name];
  if (!sound) throw new InputError(say('lips.noSource'));
  const { syllables, isMix } = (await voiceCode()).hearVoice(sound);
  if (syllables.length === 0) throw new InputError(say(isMix ? 'lips.isMix' : 'lips.noVoice'), name);
  if (isMix) warn(`${name}: ${say('lips.isMix').text}`);
  return syllables;
}
