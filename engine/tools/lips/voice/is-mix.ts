import { median } from '../../../math/numbers.ts';
import type { VoiceMeasures } from './measure-voice.ts';

/** Backing music has a bass, and blurs the voice's single pitch. */
export function soundsLikeMix({ levels, bass, periodicity, usualLevel }: VoiceMeasures): boolean {
  const whileLoud = (values: Float32Array): number =>
    median(values.filter((_, step) => levels[step] > usualLevel - 10));
  return whileLoud(bass) > usualLevel - 15 && whileLoud(periodicity) < 0.5;
}
