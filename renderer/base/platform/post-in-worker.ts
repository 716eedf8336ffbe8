import { transfer } from 'comlink';
import { runInWorker } from '../workers/run-in-worker.ts';
import type { PostWorker } from './post.worker.ts';

/**
 * Posts `bytes` from a worker, for a call whose answer is text. If the worker does not start, as when an update has
 * replaced its script, the page sends the bytes itself, so that work can still be saved.
 */
export async function postInWorker(address: string, bytes: Uint8Array<ArrayBuffer>): Promise<Response> {
  try {
    const { status, text } = await runInWorker<PostWorker, Awaited<ReturnType<PostWorker['post']>>>(
      new Worker(new URL('./post.worker.ts', import.meta.url), { type: 'module' }),
      async (worker) => {
        await worker.started();
        return worker.post(new URL(address, location.href).href, transfer(bytes, [bytes.buffer]));
      },
    );
    return new Response(text, { status });
  } catch (error) {
    const wereTaken = bytes.length === 0;
    if (wereTaken) throw error;
    return fetch(address, { method: 'POST', body: bytes });
  }
}
