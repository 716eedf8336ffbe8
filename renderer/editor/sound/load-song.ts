import { transfer } from 'comlink';
import type { Media } from '../../../engine/files/open/load-model.ts';
import type { SongAnalysis } from '../../../engine/tools/music/analyse-song.ts';
import type { Peaks } from '../../../engine/tools/music/peaks.ts';
import { naming } from '../../../formats/base/message.ts';
import { wavLayout } from '../../../formats/sound/read-wav.ts';
import { runInWorker } from '../../base/workers/run-in-worker.ts';
import type { AnalysedSound, SongWorker } from '../workers/song.worker.ts';
import { decodeInBrowser } from './decode.ts';

/** A decoded song, with its beat analysis and waveform. */
export interface Song {
  readonly hash: string;
  readonly buffer: AudioBuffer;
  readonly analysis: SongAnalysis;
  readonly peaks: Peaks;
}

export async function loadSong({ ref, bytes }: Media, signal?: AbortSignal): Promise<Song> {
  const isPlain = naming(ref.name, () => wavLayout(bytes)) !== undefined;
  const worker = new Worker(new URL('../workers/song.worker.ts', import.meta.url), { type: 'module' });
  const { sound, analysis, peaks } = await runInWorker<SongWorker, AnalysedSound>(
    worker,
    async (api) => {
      const plain = isPlain && (await api.analyseWav(bytes, ref.name));
      if (plain) return plain;
      const decoded = await decodeInBrowser(bytes, ref.name);
      const buffers = decoded.channels.map(({ buffer }) => buffer);
      return api.analyse(transfer(decoded, buffers));
    },
    signal,
  );
  const { rate, channels } = sound;
  const buffer = new AudioBuffer({ sampleRate: rate, numberOfChannels: channels.length, length: channels[0].length });
  for (const [channel, samples] of channels.entries()) buffer.copyToChannel(samples, channel);
  return { hash: ref.hash, buffer, analysis, peaks };
}
