import pLimit from 'p-limit';
import type { Project } from '../../../engine/document/project.ts';
import { Evaluator } from '../../../engine/playback/scene/evaluator.ts';
import type { Assets } from '../state/assets.ts';
import { RemoteSimulation } from './remote-simulation.ts';

export interface ExactEvaluator {
  /** Resolves once `frame`, which may be fractional, is simulated. The result is valid until the next call. */
  at(frame: number): Promise<Evaluator>;
  dispose(): void;
}

/** An export reads its frames in order, so a small cache is enough. */
const BUDGET_BYTES = 32 * 2 ** 20;
const FRAMES_AHEAD = 6;

/** An evaluator that waits for physics, for final renders. It has its own worker, and matches the editor's frames. */
export async function exactEvaluator(
  project: Project,
  assets: Assets,
  { physics, signal }: { physics: boolean; signal?: AbortSignal },
): Promise<ExactEvaluator> {
  signal?.throwIfAborted();
  const simulation = new RemoteSimulation(BUDGET_BYTES);
  if (physics) simulation.update(project, assets.models);
  const evaluator = new Evaluator(project, assets.models, simulation);
  const disposal = new AbortController();
  const ended = signal ? AbortSignal.any([signal, disposal.signal]) : disposal.signal;
  ended.addEventListener('abort', () => simulation.stop());

  const simulate = async (frame: number): Promise<Evaluator> => {
    const [first, last] = [Math.floor(frame), Math.ceil(frame)];
    for (const [actor, { frames }] of simulation.runs) {
      while (frames.firstMissing(first) <= last) {
        ended.throwIfAborted();
        await simulation.request(actor, frames.firstMissing(first), last + FRAMES_AHEAD, first);
      }
    }
    return evaluator;
  };
  const queue = pLimit(1);
  return {
    at: (frame) => queue(() => simulate(Math.max(0, frame))),
    dispose: () => disposal.abort(),
  };
}
