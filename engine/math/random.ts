/** A MINSTD generator of numbers from 0 to 1. The first outputs correlate with the seed, so they are discarded. */
export function seededRandom(seed: number): () => number {
  let state = (Math.abs(seed) % 2147483646) + 1;
  const next = (): number => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  for (let i = 0; i < 3; i++) next();
  return next;
}

export interface Random {
  between(low: number, high: number): number;
  chance(probability: number): boolean;
  sign(): 1 | -1;
  /** Picks a name with a probability proportional to its weight. */
  pick<Name extends string>(weights: Readonly<Record<Name, number>>): Name;
}

/** The seeds are hashed, so nearby seeds give unrelated sequences. */
export function randomOf(...seeds: number[]): Random {
  const stir = (hash: number, seed: number): number => {
    const product = Math.imul(hash ^ seed ^ Math.floor(seed / 2 ** 32), 0x9e3779b1);
    return Math.imul(product ^ (product >>> 15), 0x85ebca6b) >>> 0;
  };
  const random = seededRandom(seeds.reduce(stir, 0x51ed270b));
  return {
    between: (low, high) => low + (high - low) * random(),
    chance: (probability) => random() < probability,
    sign: () => (random() < 0.5 ? -1 : 1),
    pick<Name extends string>(weights: Readonly<Record<Name, number>>): Name {
      const entries = Object.entries(weights) as [Name, number][];
      let left = random() * entries.reduce((sum, [, weight]) => sum + weight, 0);
      for (const [name, weight] of entries) {
        left -= weight;
        if (left < 0) return name;
      }
      return entries[0][0];
    },
  };
}
