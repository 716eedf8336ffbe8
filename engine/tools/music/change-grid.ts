import type { BeatGrid } from '../../document/project.ts';
import { median, mix } from '../../math/numbers.ts';
import { beatInMap, roundedTime, type TempoMap, tempoMapOf, timeInMap } from './tempo-map.ts';

/** The ratios by which a detected tempo is commonly wrong. */
export const TEMPO_RATIOS = [1, 2, 1 / 2, 3 / 2, 2 / 3, 3, 1 / 3, 4 / 3, 3 / 4];

/** Rounds a beat that is whole but for the error of arithmetic. */
const tidy = (beat: number): number => (Math.abs(beat - Math.round(beat)) < 1e-6 ? Math.round(beat) + 0 : beat);

/**
 * Changes a grid's tempo, first beat or bar. A tempo map belongs to the song, so it stays where it is while its beats
 * slide along it or are divided in a simple ratio. Any other tempo replaces it.
 */
export function changedGrid(grid: BeatGrid, change: Partial<BeatGrid>): BeatGrid {
  const { bpm = grid.bpm, first = grid.first, beatsPerBar = grid.beatsPerBar } = change;
  const ratio = TEMPO_RATIOS.find((each) => Math.abs(each * grid.bpm - bpm) < 1e-6);
  if (!grid.tempoMap || !ratio) return { bpm, first, beatsPerBar };
  const start = tidy(beatInMap(grid.tempoMap, first));
  const counted = (beat: number): number => tidy((beat - start) * ratio);
  const recounted = (map: TempoMap): TempoMap => map.map(({ beat, time }) => ({ beat: counted(beat), time }));
  const tempoMap = recounted(grid.tempoMap);
  const pins = grid.pins && { beats: grid.pins.beats.map(counted), unpinned: recounted(grid.pins.unpinned) };
  // If a pin comes to lie between beats, the pins become part of the map.
  return {
    bpm,
    first: timeInMap(tempoMap, 0),
    beatsPerBar,
    tempoMap,
    ...(pins?.beats.every(Number.isInteger) && { pins }),
  };
}

/** The grid at its typical tempo throughout, placed where most of its beats are. */
export function steadied(grid: BeatGrid): BeatGrid {
  const [{ bpm, beatsPerBar }, map] = [grid, tempoMapOf(grid)];
  const beats = Array.from({ length: 99 }, (_, index) => mix(map[0].beat, map[map.length - 1].beat, index / 98));
  return {
    bpm,
    first: roundedTime(median(beats.map((beat) => timeInMap(map, beat) - (beat * 60) / bpm))),
    beatsPerBar,
  };
}
