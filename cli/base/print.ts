import { once } from 'node:events';
import { byPercent } from '../../formats/base/by-percent.ts';

/** Escapes control characters, since names come from untrusted files and must not control the terminal. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escaped);
}

/** Escapes a Commander error, which quotes what was typed, but keeps the line break before a suggestion. */
export function usageError(text: string): string {
  return `${text
    .trimEnd()
    .split(/\n(?=\(Did you mean [\w ,-]+\?\)$)/)
    .map(oneLine)
    .join('\n')}\n`;
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export function toJson(value: unknown): string {
  return oneLine(JSON.stringify(value));
}

const warned = new Set<string>();
let muted: ReadonlySet<string> = new Set();

/** Keeps a command that is rerun from repeating its earlier warnings. */
export function muteEarlierWarnings(): void {
  muted = new Set(warned);
}

export function warn(text: string): void {
  if (muted.has(text)) return;
  warned.add(text);
  process.stderr.write(`warning: ${oneLine(text)}\n`);
}

/** Waits for a slow reader, so that long output never piles up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Prints `{ ...head, frames: [...] }`, one frame a line. */
export async function printFrames(
  head: object,
  frames: Iterable<number>,
  sample: (frame: number) => unknown,
): Promise<void> {
  await print(toJson({ ...head, frames: [] }).slice(0, -2));
  let separator = '\n';
  for (const frame of frames) {
    await print(separator + toJson(sample(frame)));
    separator = ',\n';
  }
  await print('\n]}\n');
}

const LOGGED_PROGRESS_MS = 10_000;

/** Progress on standard error: one line that rewrites itself in a terminal, and a line now and then in a log. */
export function progressLine(): { show(text: string): void; clear(): void } {
  let logged = Date.now();
  const clear = (): void => void (process.stderr.isTTY && process.stderr.write('\r\x1b[K'));
  const show = (text: string): void => {
    if (process.stderr.isTTY) process.stderr.write(`\r${oneLine(text)}\x1b[K`);
    else if (Date.now() - logged >= LOGGED_PROGRESS_MS) {
      logged = Date.now();
      process.stderr.write(`${oneLine(text)}\n`);
    }
  };
  return { show, clear };
}

/** Takes progress from 0 to 1, and shows it as a line such as "Fitting: 40 %". */
export function percentOn(line: ReturnType<typeof progressLine>, label: string): (fraction: number) => void {
  return byPercent((fraction) => line.show(`${label}: ${Math.floor(fraction * 100)} %`));
}

export function withProgress<T>(label: string, work: (progress: (fraction: number) => void) => T): T {
  const line = progressLine();
  try {
    return work(percentOn(line, label));
  } finally {
    line.clear();
  }
}
