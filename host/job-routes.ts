import * as z from 'zod/mini';
import type { Grants } from './grants.ts';
import { call, type Routes, readBody } from './route.ts';

export type JobOutcome =
  | { readonly kind: 'finished'; readonly bytes: Uint8Array }
  | { readonly kind: 'failed'; readonly message: string }
  | { readonly kind: 'declined' | 'died' };

/** Work that a command gives to a hidden page. */
export interface Job {
  readonly input: unknown;
  /** A file that the page may write by itself. */
  readonly output?: string;
  started(): void;
  report(message: string): void;
  warn(message: string): void;
  /** May be called more than once. Only the first outcome counts. */
  end(outcome: JobOutcome): void;
}

export function jobRoutes(job: Job, grants: Grants): Routes {
  const withMessage = z.object({ message: z.string() });
  const end = (outcome: JobOutcome): null => {
    job.end(outcome);
    return null;
  };
  return {
    ...call('job', z.object({}), () => ({
      input: job.input,
      target: job.output === undefined ? undefined : grants.target(job.output),
    })),
    ...call('holdJob', z.object({}), async (_, { signal }) => {
      job.started();
      if (!signal.aborted) await new Promise((closed) => signal.addEventListener('abort', closed));
      return end({ kind: 'died' });
    }),
    ...call('warnJob', withMessage, ({ message }) => {
      job.warn(message);
      return null;
    }),
    ...call('reportJob', withMessage, ({ message }) => {
      job.report(message);
      return null;
    }),
    ...call('failJob', withMessage, ({ message }) => end({ kind: 'failed', message })),
    ...call('declineJob', z.object({}), () => end({ kind: 'declined' })),
    finishJob: async (request) => Response.json(end({ kind: 'finished', bytes: await readBody(request, 'result') })),
  };
}
