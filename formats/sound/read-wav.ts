import { InputError } from '../base/message.ts';
import { hasSignature, zeroNonFinite } from '../binary/checks.ts';
import { say } from './messages.ts';
import { checkSoundLength, type Sound, soundOf } from './sound.ts';

const Tag = { integer: 1, float: 3, extensible: 0xfffe } as const;
const RATES = { least: 3000, most: 768_000 };
const MAX_CHANNELS = 32;

type SampleReader = (view: DataView, at: number) => number;

/** Keyed by format tag and bytes per sample. */
const READERS: Readonly<Record<string, SampleReader>> = {
  [`${Tag.integer} 1`]: (view, at) => (view.getUint8(at) - 128) / 128,
  [`${Tag.integer} 2`]: (view, at) => view.getInt16(at, true) / 2 ** 15,
  [`${Tag.integer} 3`]: (view, at) => (view.getInt16(at + 1, true) * 256 + view.getUint8(at)) / 2 ** 23,
  [`${Tag.integer} 4`]: (view, at) => view.getInt32(at, true) / 2 ** 31,
  [`${Tag.float} 4`]: (view, at) => view.getFloat32(at, true),
  [`${Tag.float} 8`]: (view, at) => view.getFloat64(at, true),
};

export interface WavLayout {
  readonly rate: number;
  readonly channels: number;
  /** Samples per channel. */
  readonly length: number;
  readonly start: number;
  readonly sampleBytes: number;
  readonly read: SampleReader;
}

/** Parses a WAV's header. Undefined for other formats and for compressed WAV. A cut-off file gives what it has. */
export function wavLayout(bytes: Uint8Array): WavLayout | undefined {
  if (!hasSignature(bytes, 'RIFF') || !hasSignature(bytes, 'WAVE', 8)) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let format: number | undefined;
  let data: { start: number; size: number } | undefined;
  for (let at = 12; at + 8 <= bytes.length && !(format && data); ) {
    const [start, stated] = [at + 8, view.getUint32(at + 4, true)];
    const size = Math.min(stated, bytes.length - start);
    if (hasSignature(bytes, 'fmt ', at) && size >= 16) format = start;
    // A recorder that never finalised its header leaves a size of 0.
    if (hasSignature(bytes, 'data', at)) data = { start, size: size || bytes.length - start };
    at = start + size + (size % 2);
  }
  if (!format || !data) throw new InputError(say('sound.damagedWav'));
  const [stored, channels, blockBytes] = [0, 2, 12].map((field) => view.getUint16(format + field, true));
  const tag = stored === Tag.extensible && format + 26 <= bytes.length ? view.getUint16(format + 24, true) : stored;
  if (tag !== Tag.integer && tag !== Tag.float) return undefined;
  const [rate, sampleBytes] = [view.getUint32(format + 4, true), blockBytes / channels];
  const read = READERS[`${tag} ${sampleBytes}`];
  if (!read || channels > MAX_CHANNELS) throw new InputError(say('sound.damagedWav'));
  if (rate < RATES.least || rate > RATES.most) throw new InputError(say('sound.badRate', { rate, ...RATES }));
  const length = Math.floor(data.size / blockBytes);
  if (length === 0) throw new InputError(say('sound.empty'));
  checkSoundLength(length / rate);
  return { rate, channels, length, start: data.start, sampleBytes, read };
}

/** Decodes an uncompressed WAV. Returns undefined for any other format. */
export function readWav(bytes: Uint8Array): Sound | undefined {
  const layout = wavLayout(bytes);
  if (!layout) return undefined;
  const { rate, channels, length, start, sampleBytes, read } = layout;
  const view = new DataView(bytes.buffer, bytes.byteOffset + start);
  return soundOf(rate, channels, (channel) => {
    const samples = new Float32Array(length);
    for (let i = 0; i < length; i++) samples[i] = read(view, (i * channels + channel) * sampleBytes);
    zeroNonFinite(samples);
    return samples;
  });
}
