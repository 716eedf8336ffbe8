import { expect, test } from 'vitest';
import { sampleTune, TUNE_GRID } from '../../../../engine/sample/tune.ts';
import { analyseSong } from '../../../../engine/tools/music/analyse-song.ts';
import { barAndBeat, beatFrames, frameGrid, nearestBeat, nextBeat } from '../../../../engine/tools/music/beat-grid.ts';
import { strengthAt } from '../../../../engine/tools/music/envelope.ts';
import { grainStart } from '../../../../engine/tools/music/grains.ts';
import { peakBetween, peaksOf } from '../../../../engine/tools/music/peaks.ts';
import { linedUp } from '../../../../engine/tools/music/song-span.ts';
import { tappedGrid } from '../../../../engine/tools/music/tap-tempo.ts';
import { makeMusic, type Piece, randomFrom } from '../../../support/music.ts';

const ALL = { offBeatBass: 0.45, rests: true, noise: 0.08, start: 3.37 };

test.each<Piece>([
  { bpm: 70, drums: 'backbeat', ...ALL },
  { bpm: 83.33, swing: 2 / 3, ...ALL, seed: 2 },
  { bpm: 101.7, drums: 'syncopated', melody: 0.2, chords: 0.08, looseness: 0.008, ...ALL, seed: 3 },
  { bpm: 128, drums: 'kick', offBeatBass: 0.5, hats: 0.25, seed: 4 },
  { bpm: 143.21, drums: 'waltz', chords: 0.06, start: 0.4, seed: 5 },
  { bpm: 174.5, drums: 'backbeat', swing: 0.6, ...ALL, seed: 6 },
  { bpm: 200, ...ALL, seed: 7 },
])('four minutes at $bpm: tempo within 0.1 %, every beat within a frame, and the bars', (piece) => {
  const { grid, beats } = analyseSong(makeMusic(piece)).found;
  const [beat, start] = [60 / piece.bpm, piece.start ?? 0];
  expect(Math.abs(grid.bpm / piece.bpm - 1)).toBeLessThan(0.001);
  expect(Math.max(...beats.map((time, n) => Math.abs(time - start - n * beat)))).toBeLessThan(1 / 30);
  // A piece may end in its two bars of rest.
  expect(beats.at(-1)).toBeGreaterThan(240 - (piece.rests ? 9.5 : 1.5) * beat);
  expect(Math.abs(grid.first - start)).toBeLessThan(1 / 30);
  expect(grid.beatsPerBar).toBe(piece.drums === 'waltz' ? 3 : 4);
});

const random = randomFrom(9);

test.each([
  ['silence', 20, () => 0],
  ['noise', 20, () => random() - 0.5],
  ['a hum', 20, (t) => 0.5 * Math.sin(2 * Math.PI * 61 * t)],
  ['one bang', 20, (t) => (t > 5 ? Math.exp(-20 * (t - 5)) * (random() - 0.5) : 0)],
  ['rain', 30, () => (random() < 3 / 11_025 ? random() : 0)],
  ['a single sample', 1 / 11_025, () => 1],
])('%s has no beat', (_, seconds, wave) => {
  const samples = Float32Array.from({ length: Math.round(seconds * 11_025) }, (_, i) => wave(i / 11_025));
  expect(analyseSong({ rate: 11_025, channels: [samples] }).found).toBeUndefined();
});

test('the beats of a short piece do not run on through a long silence', () => {
  const { rate, channels } = makeMusic({ bpm: 120, seconds: 6 });
  const padded = new Float32Array(40 * rate);
  padded.set(channels[0]);
  const { beats } = analyseSong({ rate, channels: [padded] }).found;
  expect(beats.at(-1)).toBeCloseTo(5.5, 1);
});

test('a quiet song whose channels cancel has its beat, and its strength falls in a rest', () => {
  const { rate, channels } = makeMusic({ bpm: 120, seconds: 24, rests: true, rate: 48_000 });
  const { found, envelope } = analyseSong({
    rate,
    channels: [0.01, -0.01].map((by) => channels[0].map((x) => x * by)),
  });
  expect(found.grid.bpm).toBe(120);
  expect([6, 14, 20, -1, 99].map((seconds) => Math.round(strengthAt(envelope, seconds)))).toEqual([1, 0, 1, 0, 0]);
});

test("the sample's tune has the beats that the sample says, and does not clip", () => {
  const tune = sampleTune();
  expect(analyseSong(tune).found.grid).toEqual({ ...TUNE_GRID, first: expect.closeTo(0, 1.5) });
  expect(peaksOf(tune).loudest).toBeLessThan(1);
});

test('the grid moves with the song, and stepping visits each beat once', () => {
  const grid = frameGrid({ bpm: 127.3, first: 1.25, beatsPerBar: 4 }, -10);
  const frames = beatFrames(grid, [0, 7200]);
  expect([frames.slice(0, 3), frames.length]).toEqual([[13, 28, 42], 509]);
  expect(frames.slice(0, -1).map((frame) => nextBeat(grid, frame, 1))).toEqual(frames.slice(1));
  expect(frames.slice(1).map((frame) => nextBeat(grid, frame, -1))).toEqual(frames.slice(0, -1));
  expect([nearestBeat(grid, 50), nearestBeat(grid, 50, 'bar')]).toEqual([56, 28]);
  expect([27, 28, 84].map((frame) => Object.values(barAndBeat(grid, frame)).join('.'))).toEqual(['0.4', '1.1', '2.1']);
});

test('uneven taps with a gap give their tempo, made exact by the song where they agree with it', () => {
  const taps = [10.02, 10.74, 11.51, 12.98, 13.76];
  expect(tappedGrid(taps)).toEqual({ bpm: expect.closeTo(80, -0.3), first: expect.closeTo(10, 1) });
  expect(tappedGrid(taps, { bpm: 160.2, first: 10.03, beatsPerBar: 4 })).toEqual({ bpm: 80.1, first: 10.03 });
  expect(tappedGrid([1, 1, 1, 1])).toBeUndefined();
});

test('an offset pads or trims the song, and a range cuts it', () => {
  const sound = { rate: 60, channels: [Float32Array.of(1, 2, 3, 4, 5, 6)] };
  const heard = (offset, range?) => linedUp(sound, offset, range).channels[0].join('');
  expect([heard(1), heard(-1.5), heard(0, [2, 3]), heard(-9)]).toEqual(['00123456', '456', '5600', '0']);
  expect(() => linedUp(sound, 900_000)).toThrow(/501 minutes/);
});

test('a single loud sample shows in the waveform at every zoom', () => {
  const samples = new Float32Array(44_100 * 60).fill(0.1).fill(-0.75, 44_100 * 33, 44_100 * 33 + 1);
  const peaks = peaksOf({ rate: 44_100, channels: [samples] });
  for (const width of [0.001, 0.02, 0.7, 9]) {
    const tops = [-2, -1, 0, 1, 2].map((n) => peakBetween(peaks, 32.9999 + n * width, 32.9999 + (n + 1) * width)[0]);
    expect(tops.filter((top) => top === 0.75)).toHaveLength(1);
  }
  expect(peakBetween(peaks, -2, -1)).toEqual([0, 0]);
});

test('grains of slowed sound start in phase with each other, and near their time', () => {
  const samples = Float32Array.from({ length: 44_100 }, (_, i) => Math.sin((2 * Math.PI * 137 * i) / 44_100));
  for (const wanted of [0.2, 0.31, 0.477]) {
    const start = grainStart(samples, 44_100, wanted, 0.5);
    expect(Math.abs(start - wanted)).toBeLessThan(0.0101);
    expect(Math.cos(2 * Math.PI * 137 * (start - 0.5))).toBeGreaterThan(0.99);
  }
});
