import type { ActorId } from '../../../engine/document/project.ts';
import type { Model } from '../../../formats/pmx/model.ts';

/** One core is left to the page, unless there are only two. */
export function workersFor(cores: number): number {
  return cores > 2 ? cores - 1 : Math.max(1, cores);
}

interface Work {
  readonly model: Pick<Model, 'rigidBodies' | 'joints'>;
}

/** On real models a joint takes about twice as long to simulate as a body. */
const costOf = ({ model }: Work): number => model.rigidBodies.length + 2 * model.joints.length;

/**
 * Shares the runs among the workers. A run stays where it is, since its checkpoints are there. New runs go to the worker
 * that has least to do, the costliest first.
 */
export function shareWork<Run extends Work>(
  shares: readonly ReadonlyMap<ActorId, Run>[],
  runs: ReadonlyMap<ActorId, Run>,
): Map<ActorId, Run>[] {
  const kept = shares.map((share) => new Map([...share].filter(([actor, run]) => runs.get(actor) === run)));
  const loads = kept.map((share) => [...share.values()].reduce((sum, run) => sum + costOf(run), 0));
  const added = [...runs].filter(([actor]) => !kept.some((share) => share.has(actor)));
  for (const [actor, run] of added.sort(([, a], [, b]) => costOf(b) - costOf(a))) {
    const least = loads.indexOf(Math.min(...loads));
    kept[least].set(actor, run);
    loads[least] += costOf(run);
  }
  return kept;
}
