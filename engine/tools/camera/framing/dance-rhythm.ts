import { FRAMES_PER_SECOND } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import { mean } from '../../../math/numbers.ts';
import { blurred, framesOf } from '../../../math/signals.ts';
import { add, distanceBetween, lengthOf } from '../../../math/vectors.ts';
import type { FrameGrid } from '../../music/beat-grid.ts';
import type { BodyPart } from './body-proxy.ts';
import { type Performance, partAt } from './performance.ts';

const MOVING: readonly BodyPart[] = ['head', 'hips', 'leftHand', 'rightHand', 'leftFoot', 'rightFoot'];
const [SLOWEST, USUAL, FASTEST] = [76, 120, 190];
const FRAMES_PER_MINUTE = 60 * FRAMES_PER_SECOND;
/** In frames. The first tempo search uses pieces this long, so its cost is the same for each minute of dance. */
const PIECE = 900;

/** For each frame, the mean speed of head, hips, hands and feet, in body heights a second. */
export function energyOf(dancer: Performance, range: FrameRange): number[] {
  const speed = (part: BodyPart, frame: number): number =>
    distanceBetween(partAt(dancer, part, frame - 1), partAt(dancer, part, frame + 1)) / 2;
  return framesOf(
    range,
    (frame) => (mean(MOVING.map((part) => speed(part, frame))) * FRAMES_PER_SECOND) / dancer.proxy.height,
  );
}

/** Removes the local mean and normalises the local amplitude, so that one leap does not outweigh a whole verse. */
function standingOut(values: readonly number[]): Float64Array {
  const level = blurred(values, 8);
  const rest = values.map((value, at) => value - level[at]);
  const size = blurred(rest.map(Math.abs), 30);
  const least = 0.3 * mean(size) + 1e-6;
  return Float64Array.from(rest, (value, at) => value / (size[at] + least));
}

/** Signals that peak on the beat: the limbs arrive in a pose, and the hips are at the bottom of their bounce. */
export function pulsesOf(dancer: Performance, range: FrameRange, energy: readonly number[]): Float64Array[] {
  const jolt = (part: BodyPart, frame: number): number => {
    const around = add(partAt(dancer, part, frame - 1), partAt(dancer, part, frame + 1));
    return lengthOf(add(around, partAt(dancer, part, frame), -2));
  };
  return [
    energy.map((speed) => -speed),
    framesOf(range, (frame) => -partAt(dancer, 'hips', frame)[1]),
    framesOf(range, (frame) => mean(MOVING.map((part) => Math.sqrt(jolt(part, frame))))),
  ].map(standingOut);
}

/** The signal's Fourier coefficient at `perMinute` cycles a minute, as real and imaginary parts. */
function wave(signal: Float64Array, perMinute: number): [number, number] {
  const step = (2 * Math.PI * perMinute) / FRAMES_PER_MINUTE;
  const [stepCos, stepSin] = [Math.cos(step), Math.sin(step)];
  let cos = 1;
  let sin = 0;
  let real = 0;
  let imaginary = 0;
  for (let at = 0; at < signal.length; at++) {
    real += signal[at] * cos;
    imaginary += signal[at] * sin;
    const next = cos * stepCos - sin * stepSin;
    sin = sin * stepCos + cos * stepSin;
    cos = next;
  }
  return [real, imaginary];
}

function support(pulses: readonly Float64Array[], bpm: number): number {
  const power = (perMinute: number): number => mean(pulses.map((pulse) => Math.hypot(...wave(pulse, perMinute)) ** 2));
  return power(bpm) + 0.5 * power(2 * bpm) + 0.5 * power(bpm / 2);
}

function bestOf(low: number, high: number, step: number, score: (value: number) => number): number {
  let [best, highest] = [(low + high) / 2, 1e-6];
  for (let value = low; value <= high; value += step) {
    const found = score(value);
    if (found > highest) [best, highest] = [value, found];
  }
  return best;
}

/** Estimates a constant beat from the dancer's movement. A dancer who stands still gets 120 BPM. */
export function danceRhythm(dancer: Performance, range: FrameRange): FrameGrid {
  const energy = energyOf(dancer, range);
  const pulses = pulsesOf(dancer, range, energy);
  const { length } = pulses[0];
  const pieces = pulses.flatMap((pulse) => framesOf([0, length - 1], (at) => pulse.subarray(at, at + PIECE), PIECE));
  const liking = (bpm: number): number => Math.exp(-0.5 * (Math.log2(bpm / USUAL) / 0.7) ** 2);
  const rough = bestOf(SLOWEST, FASTEST, 0.5, (bpm) => support(pieces, bpm) * liking(bpm));
  const near = bestOf(rough - 0.6, rough + 0.6, Math.max(0.01, 200 / length / 4), (bpm) => support(pulses, bpm));
  const moves = support(pulses, near) > 1e-6;
  const bpm = moves ? bestOf(near - 0.05, near + 0.05, 0.005, (each) => support(pulses, each)) : USUAL;
  const framesPerBeat = FRAMES_PER_MINUTE / bpm;
  const together = pulses[0].map((_, at) => mean(pulses.map((pulse) => pulse[at])));
  const [real, imaginary] = wave(together, bpm);
  const first = (Math.atan2(imaginary, real) / (2 * Math.PI)) * framesPerBeat;

  // Bars start on the beat where the dance's energy changes most, as one step gives way to the next.
  const changes = [0, 0, 0, 0];
  for (let beat = 4; first + (beat + 4) * framesPerBeat < length; beat++) {
    const over = (from: number, to: number): number =>
      mean(
        energy.slice(
          Math.round(first + (beat + from) * framesPerBeat),
          Math.round(first + (beat + to) * framesPerBeat),
        ),
      );
    changes[beat % 4] += Math.abs(over(0, 2) - over(-2, 0)) + Math.abs(over(0, 4) - over(-4, 0));
  }
  return {
    origin: range[0] + first + changes.indexOf(Math.max(...changes)) * framesPerBeat,
    framesPerBeat,
    beatsPerBar: 4,
  };
}
