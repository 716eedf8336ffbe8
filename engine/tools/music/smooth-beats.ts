/** In steps: a hit this far from the beat counts half, and so does a change of this much from one beat's length to the next. */
const [JITTER, BEND] = [1.5, 0.5];
const STIFFNESS = 2;
const ROUNDS = 12;

/** Minimises Σ trust · (x − given)² + Σ stiff · (x's second difference)², by elimination on its five diagonals. */
function whittaker(given: readonly number[], trust: readonly number[], stiff: readonly number[]): number[] {
  const rows = trust.map((weight) => [weight, 0, 0]);
  const sums = given.map((value, i) => value * trust[i]);
  const difference = [1, -2, 1];
  stiff.forEach((weight, i) => {
    for (let a = 0; a < 3; a++)
      for (let b = a; b < 3; b++) rows[i + a][b - a] += weight * difference[a] * difference[b];
  });
  rows.forEach((row, i) => {
    for (let a = 1; a < 3 && i + a < rows.length; a++) {
      for (let b = a; b < 3; b++) rows[i + a][b - a] -= (row[a] / row[0]) * row[b];
      sums[i + a] -= (row[a] / row[0]) * sums[i];
    }
  });
  for (let i = rows.length - 1; i >= 0; i--)
    sums[i] = (sums[i] - rows[i][1] * (sums[i + 1] ?? 0) - rows[i][2] * (sums[i + 2] ?? 0)) / rows[i][0];
  return sums;
}

/** The middle of the hit near a step, to a fraction of a step. */
function centreOf(accents: Float32Array, step: number): number {
  let [sum, moment] = [1e-9, 0];
  for (let by = -2; by <= 2; by++) {
    const weight = Math.max(0, accents[Math.round(step) + by] ?? 0) ** 2;
    sum += weight;
    moment += weight * (Math.round(step) + by - step);
  }
  return step + moment / sum;
}

/** Evens out the players' jitter and the beats that nothing marks, but keeps a sudden change of tempo sharp. */
export function smoothBeats(accents: Float32Array, steps: readonly number[]): number[] {
  const hits = steps.map((step) => centreOf(accents, step));
  const strengths = steps.map((step) => 0.002 + Math.min(1, Math.max(0, accents[Math.round(step)] ?? 0)) ** 2);
  let beats = hits;
  for (let round = 0; round < ROUNDS; round++) {
    // The first rounds forgive less, and so smooth through a single stray hit.
    const bend = BEND * Math.max(1, 4 - round);
    const bends = beats.slice(2).map((step, i) => step - 2 * beats[i + 1] + beats[i]);
    beats = whittaker(
      hits,
      strengths.map((strength, i) => strength / (1 + ((beats[i] - hits[i]) / JITTER) ** 2)),
      bends.map((by) => STIFFNESS / (1 + (by / bend) ** 2)),
    );
  }
  return beats;
}
