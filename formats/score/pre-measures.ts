export interface Meter {
  /** Where it takes effect, in measures from the very start or in beats, as the format has it. */
  readonly at: number;
  readonly beatsPerMeasure: number;
}

/** The length in beats of the measures that VOCALOID 2 to 4 keep before measure 1. */
export function preMeasureBeats(measures: number, meters: readonly Meter[], unit: 'measure' | 'beat'): number {
  let [measure, beat, length] = [0, 0, 4];
  for (const { at, beatsPerMeasure } of meters.toSorted((a, b) => a.at - b.at)) {
    const passed = unit === 'measure' ? at - measure : (at - beat) / length;
    if (measure + passed >= measures) break;
    [measure, beat, length] = [measure + passed, beat + passed * length, beatsPerMeasure];
  }
  return beat + (measures - measure) * length;
}
