export interface Race {
  readonly name: string;
  readonly peerName: string;
  /** The least that the peer's time divided by ours may be. */
  readonly goal: number;
  ours(): unknown;
  peer(): unknown;
}

const WARM_UPS = 10;
const ROUNDS = 21;

async function time(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The two take turns, so that a busy computer slows both. Prints their medians, and says if the goal is met. */
export async function runRace({ name, peerName, goal, ours, peer }: Race): Promise<boolean> {
  const rounds: [number, number][] = [];
  for (let round = 0; round < WARM_UPS + ROUNDS; round++) rounds.push([await time(ours), await time(peer)]);
  const median = (side: 0 | 1): number =>
    rounds
      .slice(WARM_UPS)
      .map((round) => round[side])
      .sort((a, b) => a - b)[ROUNDS >> 1];
  const ratio = median(1) / median(0);
  const result =
    goal < 1
      ? `${(1 / ratio).toFixed(2)} times as long (at most ${1 / goal})`
      : `${ratio.toFixed(2)} times as fast (at least ${goal})`;
  const times = `${median(0).toFixed(1)} ms, ${peerName} ${median(1).toFixed(1)} ms`;
  console.log(`${ratio >= goal ? 'met   ' : 'MISSED'} ${name}: ${times}: ${result}`);
  return ratio >= goal;
}
