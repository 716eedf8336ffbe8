import { ByteWriter } from '../binary/byte-writer.ts';
import type { Sound } from './sound.ts';

const HEADER_BYTES = 44;

/** Writes 16-bit PCM with the minimal 44-byte header, which is what MMD plays. */
export function writeWav({ rate, channels }: Sound): Uint8Array<ArrayBuffer> {
  const block = 2 * channels.length;
  const size = channels[0].length * block;
  const out = new ByteWriter(HEADER_BYTES + size);
  const tag = (text: string): void => out.bytes(Array.from(text, (letter) => letter.charCodeAt(0)));
  tag('RIFF');
  out.u32(HEADER_BYTES - 8 + size);
  tag('WAVEfmt ');
  out.u32(16);
  out.u16(1);
  out.u16(channels.length);
  out.u32(rate);
  out.u32(rate * block);
  out.u16(block);
  out.u16(16);
  tag('data');
  out.u32(size);
  out.zeros(size);
  const bytes = out.finish();
  const view = new DataView(bytes.buffer, HEADER_BYTES);
  channels.forEach((samples, channel) => {
    for (let i = 0; i < samples.length; i++) {
      view.setInt16(i * block + 2 * channel, Math.max(-32768, Math.min(32767, Math.round(samples[i] * 32768))), true);
    }
  });
  return bytes;
}
