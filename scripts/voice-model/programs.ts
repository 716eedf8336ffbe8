import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readWav } from '../../formats/sound/read-wav.ts';
import type { Take } from './take.ts';

export function readRecording(path: string): Omit<Take, 'labels'> {
  const sound = readWav(new Uint8Array(readFileSync(path)));
  if (!sound) throw new Error(`${path} is not a WAV file.`);
  return { rate: sound.rate, samples: sound.channels[0] };
}

/** Runs a speech synthesiser on `text`. It may write a log to the second path, or else print one. */
export function speak(program: string, args: (wav: string, log: string) => string[], text = '') {
  const folder = mkdtempSync(join(tmpdir(), 'butai-voice-'));
  try {
    const [wav, log] = [join(folder, 'voice.wav'), join(folder, 'log.txt')];
    const printed = execFileSync(program, args(wav, log), { input: text, encoding: 'utf8' });
    return { ...readRecording(wav), log: printed + readFileSync(log, { encoding: 'utf8', flag: 'a+' }) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
