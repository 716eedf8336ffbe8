import { beatPeriod, type Drums, strongestStep } from './drums.ts';
import { exactPeriod, periodOf, roughPeriod } from './find-tempo.ts';
import { pulseOf } from './pulse.ts';
import type { Spectrogram } from './spectrogram.ts';

/** Rounding the tempo may shift the song's ends by at most this many steps. */
const ROUNDING_SLACK = 0.2;

/** Evenly spaced beats. `period` and `phase`, the step of one of them, are fractional steps. */
export interface SteadyBeats {
  readonly bpm: number;
  readonly period: number;
  readonly phase: number;
}

/** Picks the roundest tempo that still fits, since most songs are made at a whole BPM. */
function roundedBpm(period: number, steps: number): number {
  const bpm = periodOf(period);
  const tried = [1, 10, 100, 1000].map((scale) => Math.round(bpm * scale) / scale);
  return tried.find((round) => (Math.abs(round / bpm - 1) * steps) / 2 < ROUNDING_SLACK) ?? bpm;
}

/** The one tempo that fits the whole song best. Undefined where nothing repeats at one tempo. */
export function steadyBeats(spectrogram: Spectrogram, drums: Drums): SteadyBeats | undefined {
  const pulse = pulseOf(drums.both);
  const rough = roughPeriod(pulse);
  if (rough === undefined) return undefined;
  const bpm = roundedBpm(beatPeriod(spectrogram, drums, exactPeriod(pulse, rough)), pulse.length);
  return { bpm, period: periodOf(bpm), phase: strongestStep(drums, periodOf(bpm)) };
}

/** The steps of the beats that lie strictly between two steps. */
export function stepsBetween({ period, phase }: SteadyBeats, from: number, to: number): number[] {
  const first = Math.floor((from - phase) / period) + 1;
  return Array.from({ length: Math.ceil((to - phase) / period) - first }, (_, i) => phase + (first + i) * period);
}
