import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Sound } from '../formats/sound/sound.ts';

/**
 * The real songs with their dances. The tempos and offsets are the published ones. The first beats, and the sections
 * as bar numbers from the first downbeat, are model-labelled from spectrograms and self-similarity pictures.
 */
export const SHOWS = [
  {
    song: 'shows/gimme/GimmexGimme.m4a',
    dance: 'shows/gimme/GimmeGimme_with_emotion.vmd',
    offset: 0,
    bpm: 105,
    first: 0.794,
    downbeat: 3,
    beats: 366,
    form: 'IVPCDVPCBDCO',
    bounds: [1, 11, 19, 27, 35, 43, 47, 55, 63, 71, 87],
  },
  {
    song: 'shows/wavefile/wavefile_short.mp3',
    dance: 'motions/wavefile/wavefile_v2.vmd',
    offset: 160,
    bpm: 135,
    first: 0.481,
    downbeat: 1,
    beats: 190,
    form: 'ICVPCO',
    bounds: [4, 12, 20, 29, 45],
  },
] as const;

const RATE = 44_100;

/** Decodes with FFmpeg. */
export function songAt(corpus: string, path: string): Sound {
  const args = ['-v', 'error', '-i', join(corpus, path), '-ac', '1', '-ar', String(RATE), '-f', 'f32le', '-'];
  return {
    rate: RATE,
    channels: [new Float32Array(Uint8Array.from(execFileSync('ffmpeg', args, { maxBuffer: 1e9 })).buffer)],
  };
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)} %`;
