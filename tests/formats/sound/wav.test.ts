import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../formats/base/message.ts';
import { detectKind } from '../../../formats/detect/detect-kind.ts';
import { readWav } from '../../../formats/sound/read-wav.ts';
import { writeWav } from '../../../formats/sound/write-wav.ts';
import { hex, join, u16, u32, utf8, zeros } from '../fixtures/bytes.ts';

function wav({ tag = 1, channels = 1, rate = 8000, bytes = 2, extra = zeros(0), size = undefined }, data) {
  const format = join(u16(tag, channels), u32(rate, rate * channels * bytes), u16(channels * bytes, 8 * bytes), extra);
  const odd = join(utf8('LIST'), u32(3), zeros(4));
  const body = [
    utf8('WAVE'),
    odd,
    utf8('fmt '),
    u32(format.length),
    format,
    utf8('data'),
    u32(size ?? data.length),
    data,
  ];
  return join(utf8('RIFF'), u32(0), ...body);
}

const heard = (bytes) => readWav(bytes).channels.map((samples) => [...samples]);

test.each([
  ['8 bits', { bytes: 1 }, 'c0 00'],
  ['16 bits', {}, '0040 0080'],
  ['24 bits', { bytes: 3 }, '000040 000080'],
  ['32 bits', { bytes: 4 }, '00000040 00000080'],
  ['floats', { tag: 3, bytes: 4 }, '0000003f 000080bf'],
  ['doubles', { tag: 3, bytes: 8 }, '000000000000e03f 000000000000f0bf'],
  ['an extensible header', { tag: 0xfffe, extra: join(u16(22, 16), u32(4), u16(1), zeros(14)) }, '0040 0080'],
  ['a file that was cut off', { size: 4000 }, '0040 0080 00'],
  ['a size that was never written', { size: 0 }, '0040 0080'],
])('reads %s', (_, format, data) => expect(heard(wav(format, hex(data)))).toEqual([[0.5, -1]]));

test('the centre of surround sound goes to both sides', () => {
  const [[left], [right]] = heard(wav({ channels: 6 }, hex('0020 0000 0040 0040 0000 0000')));
  expect([left, right]).toEqual([expect.closeTo(0.604, 3), expect.closeTo(0.354, 3)]);
});

test('what is written is plain 16-bit PCM, clipped and not wrapped', () => {
  const bytes = writeWav({ rate: 44_100, channels: [Float32Array.of(0.5, 2), Float32Array.of(-0.25, -2)] });
  const head = [utf8('RIFF'), u32(44), utf8('WAVEfmt '), u32(16), u16(1, 2), u32(44_100, 176_400), u16(4, 16)];
  expect([...bytes]).toEqual([...join(...head, utf8('data'), u32(8), hex('0040 00e0 ff7f 0080'))]);
});

test.each([
  [wav({ channels: 0 }, zeros(8)), /damaged/],
  [wav({ rate: 0 }, zeros(8)), /sample rate is 0 Hz/],
  [wav({}, zeros(0)), /no sound/],
  [wav({ rate: 3000, bytes: 1 }, zeros(3000 * 1201)), /21 minutes/],
])('refuses a bad file (%#)', (bytes, text) => expect(() => readWav(bytes)).toThrow(text));

test('a damaged header gives finite sound or an InputError', () => {
  const good = wav({ tag: 3, bytes: 4, channels: 2 }, zeros(64).fill(0xff));
  const changes = fc.array(fc.tuple(fc.nat(60), fc.nat(255)), { maxLength: 4 });
  const check = (changed) => {
    const bytes = Uint8Array.from(good);
    for (const [at, byte] of changed) bytes[at] = byte;
    try {
      return readWav(bytes)?.channels.every((samples) => samples.every(Number.isFinite)) ?? true;
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(changes, check), { seed: 1, numRuns: 2000 });
});

test('an MP4 is a song or a video by its tracks, wherever its index lies', () => {
  const box = (name, ...parts) => join(u32(8 + join(...parts).length).reverse(), utf8(name), ...parts);
  const track = (kind) => box('trak', box('mdia', box('hdlr', zeros(8), utf8(kind), zeros(12))));
  const movie = (...kinds) =>
    join(box('ftyp', utf8('isom'), zeros(4)), box('mdat', zeros(9000)), box('moov', ...kinds.map(track)));
  expect([movie('soun'), movie('soun', 'vide')].map((bytes) => detectKind(bytes))).toEqual(['sound', 'video']);
});
