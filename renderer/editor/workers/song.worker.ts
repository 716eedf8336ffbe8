import { expose, transfer } from 'comlink';
import { analyseSong, type SongAnalysis } from '../../../engine/tools/music/analyse-song.ts';
import { type Peaks, peaksOf } from '../../../engine/tools/music/peaks.ts';
import { naming } from '../../../formats/base/message.ts';
import { readWav } from '../../../formats/sound/read-wav.ts';
import type { Sound } from '../../../formats/sound/sound.ts';
import { carryInputErrors } from '../../base/workers/input-errors.ts';

export interface AnalysedSound {
  readonly sound: Sound;
  readonly analysis: SongAnalysis;
  readonly peaks: Peaks;
}

function analyse(sound: Sound): AnalysedSound {
  const buffers = sound.channels.map(({ buffer }) => buffer);
  return transfer({ sound, analysis: analyseSong(sound), peaks: peaksOf(sound) }, buffers);
}

const songWorker = {
  analyse,
  analyseWav(bytes: Uint8Array, name: string): AnalysedSound | undefined {
    const sound = naming(name, () => readWav(bytes));
    return sound && analyse(sound);
  },
};

export type SongWorker = typeof songWorker;

carryInputErrors();
expose(songWorker);
