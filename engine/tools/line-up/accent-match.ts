import { mean, median } from '../../math/numbers.ts';
import { blurred } from '../../math/signals.ts';
import { energyOf, pulsesOf } from '../camera/framing/dance-rhythm.ts';
import { type Performance, partAt } from '../camera/framing/performance.ts';
import type { SongAnalysis } from '../music/analyse-song.ts';
import { beatOfFrame, type FrameGrid } from '../music/beat-grid.ts';
import { byFrame } from '../music/frame-bands.ts';
import { logLevels } from './lip-match.ts';
import { bandPassed, correlations, type Offsets, standardised, summed } from './matching.ts';

/** About a bar, in frames. */
const BAR = 56;
/** The frames of stillness and silence that are assumed around the dance and the song. */
const MARGIN = 300;

/** How much the signals' means over a bar differ before and after each frame. */
function novelty(signals: readonly Float64Array[]): Float64Array {
  const changes = signals.map((signal) =>
    signal.map((_, at) => {
      if (at < BAR || at + BAR > signal.length) return 0;
      return (mean(signal.subarray(at, at + BAR)) - mean(signal.subarray(at - BAR, at))) ** 2;
    }),
  );
  return summed(changes).map(Math.sqrt);
}

/** Where the head, hands and feet are around the hips, and how fast they move, along each axis. */
function postures(dancer: Performance, frames: number): Float64Array[] {
  const places = (['head', 'leftHand', 'rightHand', 'leftFoot', 'rightFoot'] as const).flatMap((part) =>
    [0, 1, 2].map((axis) =>
      Float64Array.from(
        { length: frames },
        (_, at) => partAt(dancer, part, at)[axis] - partAt(dancer, 'hips', at)[axis],
      ),
    ),
  );
  const speeds = places.map((place) => place.map((value, at) => Math.sqrt(Math.abs(value - (place[at - 1] ?? value)))));
  return [...places, ...speeds].map(standardised);
}

/** Rises where the dance or the music starts, and falls where it stops or rests. */
function presence(levels: ArrayLike<number>): Float64Array {
  const usual = median(levels) || mean(levels) || 1;
  const padded = new Float64Array(levels.length + 2 * MARGIN);
  padded.set(
    blurred(levels, 5).map((level) => Math.min(1, level / usual)),
    MARGIN,
  );
  return bandPassed(padded, 2, MARGIN / 2);
}

export interface AccentMatch {
  /** At each offset, in standard deviations: how well the dance's accents meet the song's hits. */
  readonly hits: Float64Array;
  /** The same for what tells one bar from another: the two start and stop, grow busy, and change together. */
  readonly outline: Float64Array;
  /** How many times more strongly the dance moves to these beats than to beats a little faster or slower. */
  inTime(grid: FrameGrid): number;
}

export function accentMatch(
  dancer: Performance,
  frames: number,
  { envelope, bands }: Pick<SongAnalysis, 'envelope' | 'bands'>,
  offsets: Offsets,
): AccentMatch {
  const energy = energyOf(dancer, [0, frames - 1]);
  const pulses = pulsesOf(dancer, [0, frames - 1], energy).map(standardised);
  const onsets = byFrame(envelope.onsets.length, (step) => envelope.onsets[step]).map(Math.sqrt);
  const match = (seen: Float64Array, heard: Float64Array): Float64Array => correlations([seen], [heard], offsets)[0];
  const even = blurred(energy, 4);
  const busy = energy.map((speed, at) => Math.sqrt(Math.abs(speed - even[at])));
  const outlines = [
    match(bandPassed(busy, 4, 60), bandPassed(onsets, 4, 60)),
    match(
      bandPassed(novelty(postures(dancer, frames)), 2, 40),
      bandPassed(novelty(logLevels(bands)).map(Math.sqrt), 2, 40),
    ),
    match(presence(energy), presence(summed(bands.map((band) => band.map(Math.sqrt))))),
  ];
  const inTime = (grid: FrameGrid): number => {
    const beats = energy.map((_, frame) => beatOfFrame(grid, frame));
    const wave = (pulse: Float64Array, rate: number, of: (angle: number) => number): number =>
      mean(pulse.map((value, at) => value * of(2 * Math.PI * rate * beats[at]))) ** 2;
    const power = (speed: number): number =>
      mean(
        pulses.flatMap((pulse) =>
          [0.5, 1, 2].map((rate) => wave(pulse, rate * speed, Math.cos) + wave(pulse, rate * speed, Math.sin)),
        ),
      );
    return power(1) / (mean([0.9, 0.92, 0.94, 0.96, 1.04, 1.06, 1.08, 1.1].map(power)) || 1);
  };
  return {
    hits: standardised(match(standardised(summed([...pulses, pulses[2]])), bandPassed(onsets, 0.7, 8))),
    outline: standardised(summed(outlines)),
    inTime,
  };
}
