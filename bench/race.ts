export interface Race {
  readonly name: string;
  readonly peerName: string;
  /** The lowest acceptable ratio of the baseline's time to Butai's. */
  readonly goal: number;
  /** How many rounds warm up, and how many count. */
  readonly rounds?: readonly [warmUps: number, counted: number];
  /** Both sides return their result, or a `Timed` if they measure their own time. */
  ours(): unknown;
  peer(): unknown;
  /** Whether the last two answers say the same. */
  agree?(ours: never, peer: never): boolean | Promise<boolean>;
}

/** An answer with its own time, for work that is done elsewhere. */
export class Timed {
  readonly milliseconds: number;
  readonly answer: unknown;
  constructor(milliseconds: number, answer: unknown) {
    this.milliseconds = milliseconds;
    this.answer = answer;
  }
}

async function time(work: () => unknown): Promise<Timed> {
  const start = performance.now();
  const answer = await work();
  return answer instanceof Timed ? answer : new Timed(performance.now() - start, answer);
}

/** The median, and half the interquartile range as a fraction of the median. */
function summary(times: readonly number[]): { median: number; text: string } {
  const sorted = times.toSorted((a, b) => a - b);
  const [low, median, high] = [0.25, 0.5, 0.75].map((part) => sorted[Math.round(part * (sorted.length - 1))]);
  return {
    median,
    text: `${median.toFixed(median < 10 ? 2 : median < 100 ? 1 : 0)} ms ±${((50 * (high - low)) / median).toFixed(0)}%`,
  };
}

const WIDTHS = [7, 44, 28, 16, 16, 8, 7, 0];
let hasHeading = false;

export function printRow(...cells: string[]): void {
  const line = (row: readonly string[]): string =>
    row
      .map((cell, column) => cell.padEnd(WIDTHS[column]))
      .join(' ')
      .trimEnd();
  if (!hasHeading) console.log(line(['', 'Work', 'Beside', 'Ours', 'Theirs', 'Ratio', 'Goal', 'Answers']));
  hasHeading = true;
  console.log(line(cells));
}

/** Runs both sides in turns, so that a busy computer slows both. Prints a table row, and returns whether the goal is met. */
export async function runRace({
  name,
  peerName,
  goal,
  rounds: [warmUps, counted] = [10, 21],
  ours,
  peer,
  agree,
}: Race): Promise<boolean> {
  const times: [number[], number[]] = [[], []];
  let same: boolean | undefined;
  for (let round = -warmUps; round < counted; round++) {
    const [a, b] = [await time(ours), await time(peer)];
    if (round >= 0) for (const [side, { milliseconds }] of [a, b].entries()) times[side].push(milliseconds);
    if (round === counted - 1) same = await agree?.(a.answer as never, b.answer as never);
  }
  const [own, theirs] = times.map(summary);
  const ratio = theirs.median / own.median;
  const isMet = ratio >= goal && same !== false;
  const answers = same === undefined ? '' : same ? 'same' : 'DIFFER';
  printRow(
    isMet ? 'met' : 'MISSED',
    name,
    peerName,
    own.text,
    theirs.text,
    ratio.toFixed(2),
    String(Number(goal.toFixed(2))),
    answers,
  );
  return isMet;
}
