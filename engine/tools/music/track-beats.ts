import { HOP } from './tempo-curve.ts';

/** The lengths that a beat may have, in steps. */
const [SHORTEST, LONGEST] = [22, 125];
const LENGTHS = LONGEST - SHORTEST + 1;
/** What a beat pays for being a tenth longer or shorter than the one before, and at most for any change. */
const [CHANGE, JUMP] = [0.5, 2.5];
/** The worth of an accent halfway between two beats. It keeps strong off-beats from drawing the beats over to them. */
const OFF_BEAT = 0.7;
/** What a beat pays for being a tenth off the tempo curve, and at most. */
const [ASTRAY, LOST] = [0.15, 0.7];
/** A beat is compared with those before it that are up to this many steps longer or shorter. */
const NEAR = 9;

/** What a beat of one length pays for following a beat of another. A large change costs only in proportion. */
export function changeCost(from: number, to: number): number {
  const tenths = 10 * Math.log(to / from);
  return (CHANGE * tenths ** 2) / Math.hypot(0.5, tenths);
}

/**
 * The whole steps of the beats, from the start of the song to its end: the sequence that meets the strongest accents
 * while its tempo changes least and stays near `periods`. The state is a beat's step and its length, so the tempo
 * carries through a rest.
 */
export function trackBeats(accents: Float32Array, periods: readonly number[]): number[] {
  const steps = accents.length;
  const logs = Float64Array.from({ length: LENGTHS }, (_, place) => 10 * Math.log(SHORTEST + place));
  const changes = Float64Array.from({ length: LENGTHS * LENGTHS }, (_, pair) =>
    changeCost(SHORTEST + (pair % LENGTHS), SHORTEST + Math.floor(pair / LENGTHS)),
  );
  const [ring, sources] = [new Float64Array((LONGEST + 1) * LENGTHS), new Uint8Array(steps * LENGTHS)];
  const [tops, topPlaces] = [new Float64Array(steps).fill(-Infinity), new Uint8Array(steps)];
  for (let step = 0; step < steps; step++) {
    const period = periods[Math.round(step / HOP)];
    const wanted = 10 * Math.log(period);
    for (let place = 0; place < LENGTHS; place++) {
      const before = step - SHORTEST - place;
      let best = before < 0 ? 0 : tops[before] - JUMP;
      let source = before < 0 ? place : topPlaces[before];
      const astray = ASTRAY * (logs[place] - wanted) ** 2;
      const row = (before % (LONGEST + 1)) * LENGTHS;
      for (
        let other = Math.max(0, place - NEAR);
        before >= 0 && other <= Math.min(LENGTHS - 1, place + NEAR);
        other++
      ) {
        const score = ring[row + other] - changes[place * LENGTHS + other];
        if (score <= best) continue;
        best = score;
        source = other;
      }
      const met = accents[step] + OFF_BEAT * accents[Math.max(0, step - ((SHORTEST + place) >> 1))];
      // A short beat earns less, or every accent would become a beat.
      const score = best + met * Math.min(1, (SHORTEST + place) / period) - Math.min(LOST, astray);
      ring[(step % (LONGEST + 1)) * LENGTHS + place] = score;
      sources[step * LENGTHS + place] = source;
      if (score <= tops[step]) continue;
      tops[step] = score;
      topPlaces[step] = place;
    }
  }
  let step = steps - 1;
  for (let at = Math.max(0, steps - Math.ceil(periods[periods.length - 1])); at < steps; at++)
    if (tops[at] > tops[step]) step = at;
  const beats: number[] = [];
  for (let place = topPlaces[step]; step >= 0; ) {
    beats.push(step);
    [step, place] = [step - SHORTEST - place, sources[step * LENGTHS + place]];
  }
  return beats.reverse();
}
