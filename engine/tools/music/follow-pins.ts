import type { BeatTime } from '../../document/project.ts';
import { median, ramp } from '../../math/numbers.ts';
import { accentNear, ONSET_DELAY } from './pulse.ts';
import { STEPS_PER_SECOND } from './spectrogram.ts';
import { beatInMap, roundedTime, simplified, type TempoMap, timeInMap } from './tempo-map.ts';
import { changeCost } from './track-beats.ts';

/** A pin further than this from its beat, in seconds, or from the song, in beats, is past what listening can follow. */
const [FURTHEST_SHIFT, FURTHEST_OUTSIDE] = [10, 1000];
/** In steps: a beat that would move no further than this stays. */
const SAME = 2;
const SHORTEST_BEAT = 8;
/** Dense music has a hit near every step, so the beats are held to their places and their tempo more firmly than when they are found. */
const [STAYING, STIFFNESS] = [0.1, 4];

/** Any clear hit counts nearly as much as a strong one: the user pins a beat where the strongest hits misled. */
function worthOf(accents: Float32Array, step: number, isUnmoved: boolean): number {
  const accent = accentNear(accents, step, isUnmoved ? SAME : 0);
  return ramp(accent, 0.08, 0.35) + 0.3 * accent + (isUnmoved ? STAYING : 0);
}

/** The steps by which to move each beat, so that they pass through the pins, meet hits and keep an even tempo. */
function bestShifts(accents: Float32Array, steps: readonly number[], pinned: ReadonlyMap<number, number>): number[] {
  const lengths = steps.slice(1).map((step, beat) => step - steps[beat]);
  const room = Math.ceil(median(lengths));
  const least = Math.min(0, ...pinned.values()) - room;
  const count = Math.max(0, ...pinned.values()) + room - least + 1;
  const worths = (beat: number): Float64Array =>
    Float64Array.from({ length: count }, (_, place) => {
      if (pinned.has(beat)) return pinned.get(beat) === least + place ? 0 : -Infinity;
      return worthOf(accents, steps[beat] + least + place, least + place === 0);
    });
  let scores = worths(0);
  const sources = lengths.map((length, beat) => {
    const usual = median(lengths.slice(Math.max(0, beat - 8), beat + 9));
    const [shorter, longer] = [Math.max(0, Math.floor(length - SHORTEST_BEAT)), Math.ceil(length)];
    const costs = Float64Array.from(
      { length: shorter + longer + 1 },
      (_, i) => STIFFNESS * changeCost(usual, length + i - shorter),
    );
    const [from, before] = [new Int32Array(count), scores];
    scores = worths(beat + 1).map((worth, place) => {
      let best = -Infinity;
      for (let other = Math.max(0, place - longer); other <= Math.min(count - 1, place + shorter); other++) {
        const score = before[other] - costs[place - other + shorter];
        if (score <= best) continue;
        best = score;
        from[place] = other;
      }
      return best + worth;
    });
    return from;
  });
  const path = [scores.indexOf(Math.max(...scores))];
  if (scores[path[0]] === -Infinity) return [];
  for (const from of sources.reverse()) path.push(from[path[path.length - 1]]);
  return path.reverse().map((place) => least + place);
}

/**
 * Moves the beats on each side of each pin onto the song's hits, as far as the place where they meet the old beats
 * again. Undefined if the pins are too far off for that.
 */
export function followPins(map: TempoMap, pins: readonly BeatTime[], accents: Float32Array): TempoMap | undefined {
  const [start, end] = [0, accents.length / STEPS_PER_SECOND].map((time) => Math.round(beatInMap(map, time)));
  const [first, last] = [Math.min(start, pins[0].beat) - 4, Math.max(end, pins[pins.length - 1].beat) + 4];
  const shiftOf = ({ beat, time }: BeatTime): number => time - timeInMap(map, beat);
  if (last - first > end - start + FURTHEST_OUTSIDE || pins.some((pin) => Math.abs(shiftOf(pin)) > FURTHEST_SHIFT))
    return undefined;
  const times = Array.from({ length: last - first + 1 }, (_, index) => timeInMap(map, first + index));
  const pinned = new Map(pins.map((pin) => [pin.beat - first, Math.round(shiftOf(pin) * STEPS_PER_SECOND)]));
  const shifts = bestShifts(
    accents,
    times.map((time) => time * STEPS_PER_SECOND + ONSET_DELAY),
    pinned,
  );
  if (shifts.length === 0) return undefined;

  const moved = times.map((time, index) => ({ beat: first + index, time: roundedTime(time) }));
  for (const pin of pinned.keys()) {
    for (const way of [-1, 1]) {
      for (let at = pin + way; Math.abs(shifts[at]) > SAME; at += way)
        moved[at].time = roundedTime(times[at] + shifts[at] / STEPS_PER_SECOND);
    }
  }
  for (const { beat, time } of pins) moved[beat - first].time = time;
  const ends = [0, ...pinned.keys(), moved.length - 1];
  return ends.slice(1).flatMap((to, part) => simplified(moved.slice(ends[part], to + 1), 2e-4).slice(part > 0 ? 1 : 0));
}
