import { type BeatGrid, type BeatTime, MAX_BPM } from '../../document/project.ts';
import { clamp } from '../../math/numbers.ts';
import { followPins } from './follow-pins.ts';
import { beatInMap, roundedTime, type TempoMap, tempoMapOf, timeInMap } from './tempo-map.ts';

export function pinsOf(grid: BeatGrid): BeatTime[] {
  return (grid.pins?.beats ?? []).map((beat) => ({ beat, time: timeInMap(tempoMapOf(grid), beat) }));
}

const byBeat = (a: BeatTime, b: BeatTime): number => a.beat - b.beat;

/** Without a song to go by, the first beat holds its place as if it were pinned. */
function withFirstBeat(map: TempoMap, pins: readonly BeatTime[]): readonly BeatTime[] {
  const first = { beat: 0, time: timeInMap(map, 0) };
  const fits = pins.every(({ beat, time }) => beat * (time - first.time) > 0);
  return fits ? [...pins, first].sort(byBeat) : pins;
}

/** Stretches the beats between the pins evenly. Those beyond the outer pins move along, and keep their tempo. */
function stretched(map: TempoMap, pins: readonly BeatTime[]): TempoMap {
  const [first, last] = [pins[0], pins[pins.length - 1]];
  const beyond = ({ beat, time }: BeatTime, by: number): BeatTime => ({
    beat: beat + by,
    time: time + timeInMap(map, beat + by) - timeInMap(map, beat),
  });
  const held = [beyond(first, -1), ...pins, beyond(last, 1)];
  // This takes a time of the old map, which stands in the place of the beat, to the new time.
  const warp = held.map(({ beat, time }) => ({ beat: timeInMap(map, beat), time }));
  const others = map.filter(({ beat }) => held.every((pin) => Math.abs(pin.beat - beat) > 0.01));
  return [...held, ...others.map(({ beat, time }) => ({ beat, time: timeInMap(warp, time) }))].sort(byBeat);
}

/** The grid with these pins in place of its own. The result does not depend on the order in which they were set. */
function withPins(grid: BeatGrid, pins: readonly BeatTime[], accents?: Float32Array): BeatGrid {
  const { bpm, beatsPerBar } = grid;
  const unpinned = grid.pins?.unpinned ?? tempoMapOf(grid);
  if (pins.length === 0) {
    const steady = { bpm, first: timeInMap(unpinned, 0), beatsPerBar };
    const isSteady = unpinned.every(({ beat, time }) => Math.abs(beatInMap(tempoMapOf(steady), time) - beat) < 1e-6);
    return isSteady ? steady : { ...steady, tempoMap: unpinned };
  }
  const tempoMap =
    (accents && followPins(unpinned, pins, accents)) ?? stretched(unpinned, withFirstBeat(unpinned, pins));
  return {
    bpm,
    first: timeInMap(tempoMap, 0),
    beatsPerBar,
    tempoMap,
    pins: { beats: pins.map(({ beat }) => beat), unpinned },
  };
}

/** Puts a whole beat at a time, or as near as the other pins allow. `accents` are the song's, if there is one. */
export function pinBeat(grid: BeatGrid, { beat, time }: BeatTime, accents?: Float32Array): BeatGrid {
  const others = pinsOf(grid).filter((pin) => pin.beat !== beat);
  const held = accents || beat === 0 ? others : withFirstBeat(grid.pins?.unpinned ?? tempoMapOf(grid), others);
  const [least, most] = [held.findLast((pin) => pin.beat < beat), held.find((pin) => pin.beat > beat)].map(
    (pin) => pin && pin.time + ((beat - pin.beat) * 60) / MAX_BPM,
  );
  const pin = { beat, time: roundedTime(clamp(time, least ?? -Infinity, most ?? Infinity)) };
  return withPins(grid, [...others, pin].sort(byBeat), accents);
}

export function unpinBeats(grid: BeatGrid, beats: readonly number[], accents?: Float32Array): BeatGrid {
  return withPins(
    grid,
    pinsOf(grid).filter(({ beat }) => !beats.includes(beat)),
    accents,
  );
}
