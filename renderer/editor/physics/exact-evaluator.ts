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
/** The workers run this far ahead, while the caller draws. It is under half of the fewest frames that a run keeps. */
const FRAMES_AHEAD = 6;

/** An evaluator that waits for physics, for final renders. It has its own workers, and matches the editor's frames. */
export async function exactEvaluator(
  project: Project,
  assets: Assets,
  { physics, signal }: { physics: boolean; signal?: AbortSignal },
): Promise<ExactEvaluator> {
  signal?.throwIfAborted();
  const disposal = new AbortController();
  const ended = signal ? AbortSignal.any([signal, disposal.signal]) : disposal.signal;
  let [first, last] = [0, 0];
  let notify = (): void => {};
  const simulation = new RemoteSimulation(BUDGET_BYTES, {
    next(runs) {
      const gaps = [...runs].map(([actor, { frames }]) => ({
        actor,
        first: frames.firstMissing(first),
        last: last + FRAMES_AHEAD,
      }));
      return gaps.filter((gap) => gap.first <= gap.last).sort((a, b) => a.first - b.first)[0];
    },
    centre: () => first,
    onFrames: () => notify(),
    onError: (error) => disposal.abort(error),
  });
  if (physics) simulation.update(project, assets.models);
  const evaluator = new Evaluator(project, assets.models, simulation);
  ended.addEventListener('abort', () => {
    simulation.stop();
    notify();
  });

  const simulate = async (frame: number): Promise<Evaluator> => {
    [first, last] = [Math.floor(frame), Math.ceil(frame)];
    if (!ended.aborted) simulation.wake();
    while ([...simulation.runs.values()].some(({ frames }) => frames.firstMissing(first) <= last)) {
      ended.throwIfAborted();
      await new Promise<void>((resolve) => {
        notify = resolve;
      });
    }
    return evaluator;
  };
  const queue = pLimit(1);
  return {
    at: (frame) => queue(() => simulate(Math.max(0, frame))),
    dispose: () => disposal.abort(),
  };
}
