import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { VOWELS } from '../engine/document/syllables.ts';
import { randomOf } from '../engine/math/random.ts';
import { hearVoice } from '../engine/tools/lips/voice/hear-voice.ts';
import { secondsOf } from '../formats/sound/sound.ts';
import { espeakTake } from '../scripts/voice-model/espeak.ts';
import { readRecording } from '../scripts/voice-model/programs.ts';
import { scoreOf } from '../scripts/voice-model/score.ts';
import { readLabels, type Take } from '../scripts/voice-model/take.ts';

const GOAL = { vowels: 0.65, shut: 0.9 };

const RECORDINGS = [
  { name: 'a song (tuned on)', wav: 'nitech_jp_song070_f001_004.wav', labels: 'nitech_jp_song070_f001_004.lab' },
  { name: 'a sentence (held out)', wav: 'BASIC5000_0001.wav', labels: 'BASIC5000_0001_mono.lab' },
];
/** The network learned from other variants of espeak-ng, and was not tuned on these. */
const HELD_OUT_VARIANTS = ['m3', 'm7', 'f2', 'f4', 'klatt2'];
const MIXES = ['shows/wavefile/wavefile_short.mp3', 'shows/gimme/GimmexGimme.m4a'];

const isInstalled = (program: string): boolean => !spawnSync(program, ['--help']).error;
const percent = (share: number): string => `${(100 * share).toFixed(0)} %`;

function report(isMet: boolean, text: string): boolean {
  console.log(`${isMet ? 'met   ' : 'MISSED'} ${text}`);
  return isMet;
}

function measure(name: string, { rate, samples, labels }: Take): boolean {
  const { syllables, isMix } = hearVoice({ rate, channels: [samples] });
  const { vowels, vowelFrames, shut, silentFrames } = scoreOf(syllables, labels);
  const figures = `vowels on ${percent(vowels)} of ${vowelFrames} frames, shut on ${percent(shut)} of ${silentFrames}`;
  const isMet = vowels >= GOAL.vowels && shut >= GOAL.shut && !isMix;
  return report(isMet, `hear ${name}: ${figures}${isMix ? ', taken for a mix' : ''}`);
}

function measureMix(corpus: string, path: string): boolean {
  const args = ['-v', 'error', '-i', join(corpus, path), '-ac', '1', '-ar', '44100', '-f', 'f32le', '-'];
  const bytes = new Uint8Array(execFileSync('ffmpeg', args, { maxBuffer: 2 ** 30 }));
  const [sound, before] = [{ rate: 44_100, channels: [new Float32Array(bytes.buffer)] }, process.cpuUsage()];
  const { isMix } = hearVoice(sound);
  const seconds = process.cpuUsage(before).user / 1e6;
  return report(isMix, `know ${path} for a mix: ${secondsOf(sound).toFixed(0)} s heard in ${seconds.toFixed(1)} s`);
}

/** How well the morph keys that are made from a voice agree with its labels, and whether a full mix is noticed. */
export async function benchVoice(corpus: string): Promise<boolean> {
  const results: boolean[] = [];
  if (existsSync(corpus)) {
    for (const { name, wav, labels } of RECORDINGS) {
      const folder = join(corpus, 'singing/voice');
      const text = readFileSync(join(folder, labels), 'utf8');
      results.push(measure(name, { ...readRecording(join(folder, wav)), labels: readLabels(text) }));
    }
    if (isInstalled('ffmpeg')) results.push(...MIXES.map((path) => measureMix(corpus, path)));
    else console.log('skipped the mixes: install ffmpeg');
  } else console.log('skipped the recordings: set BUTAI_CORPUS to a folder with singing/voice/ and shows/');
  if (isInstalled('espeak-ng')) {
    for (const [index, variant] of HELD_OUT_VARIANTS.entries()) {
      const take = espeakTake(`ja+${variant}`, 60, randomOf(1000, index), VOWELS);
      results.push(measure(`espeak-ng's ${variant} (held out)`, take));
    }
  } else console.log('skipped the synthetic voices: install espeak-ng');
  return results.every(Boolean);
}
