/** Seconds by which a grain may start early or late to be in phase with the one before. It suits tones down to 50 Hz. */
const REACH = 0.01;
const COMPARED = 0.02;
/** The search looks at this many samples a second. */
const SEARCH_RATE = 6000;

/**
 * Time-stretching keeps the pitch by overlapping short grains. Returns the time in seconds, near `wanted`, at which a
 * grain should start to be in phase with what the previous grain plays from `following` on.
 */
export function grainStart(samples: Float32Array, rate: number, wanted: number, following: number): number {
  const [stride, length] = [Math.max(1, Math.round(rate / SEARCH_RATE)), Math.round(COMPARED * rate)];
  const [centre, model, reach] = [wanted, following, REACH].map((seconds) => Math.round(seconds * rate));
  if (Math.min(centre - reach, model) < 0 || Math.max(centre + reach, model) + length >= samples.length) return wanted;
  const fit = (start: number): number => {
    let [together, power] = [0, 0];
    for (let i = 0; i < length; i += stride) {
      together += samples[start + i] * samples[model + i];
      power += samples[start + i] ** 2;
    }
    return together / Math.sqrt(power || 1);
  };
  // Prefer the wanted position unless another is clearly better.
  let best = { start: centre, fit: fit(centre) + 1e-3 * Math.abs(fit(centre)) };
  for (let start = centre - reach; start <= centre + reach; start += stride) {
    const tried = fit(start);
    if (tried > best.fit) best = { start, fit: tried };
  }
  return best.start / rate;
}
