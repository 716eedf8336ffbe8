import { expect, test } from 'vitest';
import { gridParam } from '../../../../engine/document/schemas.ts';
import { envelopeOf } from '../../../../engine/tools/camera/moves/envelope.ts';
import { analyseSong } from '../../../../engine/tools/music/analyse-song.ts';
import {
  barAndBeat,
  beatFrames,
  beatsOver,
  frameGrid,
  nearestBeat,
  nextBeat,
} from '../../../../engine/tools/music/beat-grid.ts';
import { changedGrid, steadied } from '../../../../engine/tools/music/change-grid.ts';
import { pinBeat, pinsOf, unpinBeats } from '../../../../engine/tools/music/pin-beats.ts';
import { gridFromTaps } from '../../../../engine/tools/music/tap-tempo.ts';
import { tempoMapOf, tempoRange, timeInMap } from '../../../../engine/tools/music/tempo-map.ts';
import { makeMusic, randomFrom } from '../../../support/music.ts';
import { COURSES, timing } from '../../../support/tempos.ts';

const BEATS = 96;
const timeAt = (grid, beat) => timeInMap(tempoMapOf(grid), beat);
const timesOf = (grid, count = BEATS) => Array.from({ length: count }, (_, beat) => timeAt(grid, beat));
const worst = (found, truth) =>
  Math.max(...truth.map((time) => Math.min(...found.map((other) => Math.abs(other - time)))));

function played(course) {
  const steps = timing(course, BEATS);
  const timeOf = (beat) => steps(beat) / 2;
  const piece = {
    bpm: 120,
    start: 1,
    seconds: 1 + timeOf(BEATS),
    timeOf,
    chords: 0.06,
    offBeatBass: 0.3,
    melody: 0.15,
    noise: 0.03,
  };
  const { found } = analyseSong(makeMusic({ ...piece, drums: 'backbeat' }));
  return { ...found, truth: Array.from({ length: BEATS }, (_, beat) => 1 + timeOf(beat)) };
}

test.each(['steps', 'ramp', 'drift', 'freeEnds', 'pause'])('%s: every beat and bar is within a frame', (name) => {
  const { beats, bars, grid, truth } = played(COURSES[name](3));
  expect(worst(beats, truth)).toBeLessThan(1 / 30);
  expect(
    worst(
      bars,
      truth.filter((_, beat) => beat % 4 === 0),
    ),
  ).toBeLessThan(1 / 30);
  expect(beats.length - BEATS).toBeLessThanOrEqual(name === 'pause' ? 4 : 0);
  expect(gridParam.parse(grid)).toEqual(grid);
});

const STEADY = { bpm: 120, first: 1, beatsPerBar: 4 };
/** Eight beats at 120, and then 60. */
const SLOWING = {
  ...STEADY,
  tempoMap: [
    [0, 1],
    [8, 5],
    [16, 13],
  ].map(([beat, time]) => ({ beat, time })),
};

test('stepping, snapping, the bar position and punch-ins follow a changing tempo', () => {
  const grid = frameGrid(SLOWING, -30);
  const frames = beatFrames(grid, [90, 210]);
  expect(frames).toEqual([90, 105, 120, 150, 180, 210]);
  expect(frames.map((frame) => nextBeat(grid, frame, 1))).toEqual([...frames.slice(1), 240]);
  expect(frames.map((frame) => nextBeat(grid, frame, -1))).toEqual([75, ...frames.slice(0, -1)]);
  expect([nextBeat(grid, 120, 1, 'bar'), nearestBeat(grid, 134), barAndBeat(grid, 179)]).toEqual([
    240,
    120,
    { bar: 3, beat: 2 },
  ]);
  const punches = envelopeOf({ move: 'punch', amount: 10, beats: beatsOver(grid, [80, 200]) }, [80, 200]);
  expect(punches.filter(({ share }) => share === 1).map(({ step }) => 80 + step)).toEqual(frames.slice(0, -1));
  expect(tempoRange(SLOWING)).toEqual([60, 120]);
});

test('doubling, a new first beat and taps keep the changes of tempo, and another tempo replaces them', () => {
  const doubled = changedGrid(SLOWING, { bpm: 240 });
  expect([timeAt(doubled, 17), changedGrid(doubled, { bpm: 120 })]).toEqual([5.5, SLOWING]);
  expect(timesOf(changedGrid(SLOWING, { first: 4.5 }), 3)).toEqual([4.5, 5, 6]);
  const tapped = gridFromTaps([6.02, 6.49, 7.03, 7.5, 8.01], SLOWING, SLOWING);
  expect([tapped.bpm, ...[0, 14, 16].map((beat) => timeAt(tapped, beat))]).toEqual([240, 1.5, 5, 6]);
  expect(changedGrid(SLOWING, { bpm: 100 })).toEqual({ ...STEADY, bpm: 100 });
  expect(steadied(SLOWING)).toEqual(STEADY);
});

test('without a song, the beats up to a pin stretch and those after it move along', () => {
  const pinned = pinBeat(STEADY, { beat: 4, time: 3.4 });
  expect([-1, 0, 2, 4, 6].map((beat) => timeAt(pinned, beat))).toEqual(
    [0.5, 1, 2.2, 3.4, 4.4].map((time) => expect.closeTo(time)),
  );
  expect(pinsOf(pinBeat(pinned, { beat: 2, time: 9 }))).toEqual([
    { beat: 2, time: 3.15 },
    { beat: 4, time: 3.4 },
  ]);
  expect(pinsOf(changedGrid(pinned, { bpm: 60 }))).toEqual([{ beat: 2, time: 3.4 }]);
  expect(unpinBeats(pinned, [4])).toEqual(STEADY);
});

const { accents, grid: RIGHT, truth } = played(COURSES.steady());

test('one pin puts back a whole passage that slipped onto the off-beats, and moves no other beat', () => {
  const slips = [
    [0, 0],
    [28, 0],
    [30, 0.25],
    [60, 0.25],
    [62, 0],
    [BEATS, 0],
  ];
  const slipped = { ...RIGHT, tempoMap: slips.map(([beat, by]) => ({ beat, time: timeAt(RIGHT, beat) + by })) };
  const pinned = pinBeat(slipped, { beat: 44, time: truth[44] + 0.01 }, accents);
  expect(worst(timesOf(pinned), truth)).toBeLessThan(1 / 30);
  expect(timesOf(pinned, 26)).toEqual(timesOf(RIGHT, 26).map((time) => expect.closeTo(time, 3)));
  expect(unpinBeats(pinned, [44], accents)).toEqual(slipped);
});

test('a pin beside a right beat moves only the beats near it', () => {
  const pinned = pinBeat(RIGHT, { beat: 40, time: truth[40] + 0.09 }, accents);
  const moved = timesOf(pinned).flatMap((time, beat) => (Math.abs(time - timeAt(RIGHT, beat)) > 0.001 ? beat : []));
  expect(moved).toContain(40);
  expect(moved.every((beat) => Math.abs(beat - 40) <= 4)).toBe(true);
});

test('wherever beats are pinned, the grid stays valid and passes through the pins', () => {
  const random = randomFrom(4);
  for (const song of [undefined, accents]) {
    let grid = SLOWING;
    for (let count = 0; count < 12; count++) {
      const beat = Math.floor(70 * random()) - 6;
      const before = pinsOf(grid).filter((pin) => pin.beat !== beat);
      grid = pinBeat(grid, { beat, time: timeAt(grid, beat) + 3 * (random() - 0.5) }, song);
      expect(gridParam.safeParse(grid).success).toBe(true);
      expect(pinsOf(grid).filter((pin) => pin.beat !== beat)).toEqual(before);
    }
  }
});
