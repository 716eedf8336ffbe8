import type { Remote } from 'comlink';
import type { HeardVoice } from '../../../engine/tools/lips/voice/hear-voice.ts';
import { runTask } from '../../base/state/tasks.ts';
import { linkWorker } from '../../base/workers/link-worker.ts';
import { runInWorker } from '../../base/workers/run-in-worker.ts';
import type { Song } from '../../editor/sound/load-song.ts';
import { soundIn } from '../../editor/sound/song.ts';
import type { LipsWorker } from '../../editor/workers/lips.worker.ts';
import { t } from './messages.ts';

/** The dictionaries are slow to load and large to keep, so their worker lives on this long after its last use. */
const IDLE_MS = 60_000;

const newWorker = (): Worker =>
  new Worker(new URL('../../editor/workers/lips.worker.ts', import.meta.url), { type: 'module' });

let reader: { readonly api: Remote<LipsWorker>; readonly failed: Promise<never>; end(): void } | undefined;
let [idle, pending] = [0, 0];

function endReader(): void {
  reader?.end();
  reader = undefined;
}

function startReader(): NonNullable<typeof reader> {
  let fail: (error: Error) => void = () => undefined;
  const failed = new Promise<never>((_, reject) => {
    fail = reject;
  });
  failed.catch(endReader);
  return { ...linkWorker<LipsWorker>(newWorker(), fail), failed };
}

/** Asks the worker that turns text into syllables. */
export async function askReader<Result>(ask: (api: Remote<LipsWorker>) => Promise<Result>): Promise<Result> {
  reader ??= startReader();
  clearTimeout(idle);
  pending++;
  try {
    return await Promise.race([ask(reader.api), reader.failed]);
  } finally {
    if (--pending === 0) idle = window.setTimeout(endReader, IDLE_MS);
  }
}

/** Only the latest is kept. */
let heard: { readonly hash: string; readonly voice: HeardVoice } | undefined;

/** Listens to a recording, with progress. */
export async function hearSong({ hash, buffer }: Song, name: string): Promise<HeardVoice> {
  if (heard?.hash === hash) return heard.voice;
  const voice = await runTask(t('lips.listening', { name }), ({ signal, report }) =>
    runInWorker<LipsWorker, HeardVoice>(
      newWorker(),
      (api, lend) =>
        api.hear(
          soundIn(buffer),
          lend((fraction: number) => report('', fraction)),
        ),
      signal,
    ),
  );
  heard = { hash, voice };
  return voice;
}
