import {
  AudioSample,
  AudioSampleSource,
  BufferTarget,
  canEncodeAudio,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from 'mediabunny';
import { samplesFrom } from '../../../engine/tools/music/song-span.ts';
import type { Sound } from '../../../formats/sound/sound.ts';
import { writeWav } from '../../../formats/sound/write-wav.ts';
import { decodeAt, PLAIN_RATES, USUAL_RATE } from '../sound/decode.ts';

export const SOUND_CODECS = { aac: 'AAC', opus: 'Opus' } as const;
export type SoundCodec = keyof typeof SOUND_CODECS;

type Format = 'mp4' | 'webm';

/** The highest bit rate that Windows' AAC encoder accepts. */
const QUALITY = new Quality({ bitrate: 192_000 });
/** In samples: the position of the test pulse, and the largest encoder delay that is plausible. */
const PROBE = { pulse: 8192, reach: 4096 };

/** A song, and the time in it, in seconds, of the video's first frame. */
export interface SongPart {
  readonly sound: Sound;
  readonly start: number;
}

export function containerOf(format: Format): Mp4OutputFormat | WebMOutputFormat {
  // An index at the front would need the whole video held until the end.
  return format === 'mp4' ? new Mp4OutputFormat({ fastStart: false }) : new WebMOutputFormat();
}

/** Picks AAC if the container and this computer support it, and otherwise Opus. */
export async function soundCodecFor(format: Format): Promise<SoundCodec | undefined> {
  for (const codec of format === 'mp4' ? (['aac', 'opus'] as const) : (['opus'] as const)) {
    if (await canEncodeAudio(codec, { numberOfChannels: 2, sampleRate: USUAL_RATE, quality: QUALITY })) return codec;
  }
  return undefined;
}

/** Sends samples to the encoder, always in stereo, which every encoder accepts. `at` is in samples. */
async function feed(source: AudioSampleSource, { rate, channels }: Sound, at: number): Promise<void> {
  const [left, right = left] = channels;
  const data = new Float32Array(2 * left.length);
  data.set(left);
  data.set(right, left.length);
  const sample = new AudioSample({
    data,
    format: 'f32-planar',
    numberOfChannels: 2,
    sampleRate: rate,
    timestamp: at / rate,
  });
  await source.add(sample).finally(() => sample.close());
}

/** Measures the encoder's delay in samples. AAC encoders add more than an AAC frame without reporting it. */
async function encoderDelay(format: Format, codec: SoundCodec, rate: number): Promise<number> {
  const output = new Output({ format: containerOf(format), target: new BufferTarget() });
  const source = new AudioSampleSource({ codec, quality: QUALITY });
  output.addAudioTrack(source);
  await output.start();
  const pulse = new Float32Array(3 * PROBE.pulse).map((_, i) => 0.8 * Math.exp(-(((i - PROBE.pulse) / 6) ** 2)));
  await feed(source, { rate, channels: [pulse] }, 0);
  await output.finalize();
  const [heard] = (await decodeAt(new Uint8Array(output.target.buffer ?? new ArrayBuffer(0)), rate)).channels;
  const delay = heard.reduce((top, sample, i) => (sample > heard[top] ? i : top), 0) - PROBE.pulse;
  return Math.abs(delay) <= PROBE.reach ? delay : 0;
}

/** Adds an audio track. Returns a function that fills it up to a time in the video, in seconds. */
export async function addSoundTrack(
  output: Output,
  format: Format,
  codec: SoundCodec,
  song: SongPart,
): Promise<(until: number) => Promise<void>> {
  const sound = PLAIN_RATES.includes(song.sound.rate) ? song.sound : await decodeAt(writeWav(song.sound), USUAL_RATE);
  const delay = await encoderDelay(format, codec, sound.rate).catch(() => 0);
  const start = Math.round(song.start * sound.rate) + delay;
  const source = new AudioSampleSource({ codec, quality: QUALITY });
  output.addAudioTrack(source);
  let done = 0;
  return async (until) => {
    const [from, to] = [done, Math.round(until * sound.rate)];
    done = to;
    await feed(source, samplesFrom(sound, start + from, to - from), from);
  };
}
