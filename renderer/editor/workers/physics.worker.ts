import { expose } from 'comlink';
import { applyPatch, type Patch } from '../../../engine/document/patch.ts';
import { type ActorId, EMPTY_PROJECT } from '../../../engine/document/project.ts';
import { BUDGET, Simulation } from '../../../engine/playback/physics/simulation.ts';
import type { Models } from '../../../engine/playback/skeleton/models.ts';
import { fetchBullet } from './physics-bullet.ts';

export interface FrameRequest {
  readonly actor: ActorId;
  readonly first: number;
  readonly last: number;
}

/** What has changed since the last request. */
export interface PhysicsChange {
  readonly patch: Patch;
  readonly addedModels: Models;
  /** The simulated actors of all workers, who share one memory budget. */
  readonly actorCount: number;
}

export interface SimulatedRow {
  readonly frame: number;
  readonly row: Float32Array;
}

/** How long one request may run, and so the longest delay before the worker sees an edit. */
const SLICE_MILLISECONDS = 30;
/** The page caches the frames. The worker needs them only for models whose outside parent is another model. */
const WORKER_BUDGET = { ...BUDGET, frames: BUDGET.frames / 16 };

let project = EMPTY_PROJECT;
let models: Models = new Map();
const ready = fetchBullet().then((createBullet) => new Simulation(createBullet, project, models, WORKER_BUDGET));

const api = {
  /** Applies part of a large change. The rest comes with the next request. */
  receive(patch: Patch): void {
    project = applyPatch(project, patch);
  },
  /** Simulates towards frames `first` to `last` for one time slice, and returns every frame that it stepped. */
  async simulate(change: PhysicsChange | undefined, { actor, first, last }: FrameRequest): Promise<SimulatedRow[]> {
    const simulation = await ready;
    if (change) {
      project = applyPatch(project, change.patch);
      models = new Map([...models, ...change.addedModels]);
      simulation.update(project, models, change.actorCount);
    }
    const made: SimulatedRow[] = [];
    const end = performance.now() + SLICE_MILLISECONDS;
    let target = first;
    do {
      const next = simulation.advance(actor, target);
      if (!next) throw new Error(`${actor} is not simulated`);
      made.push(next);
      if (next.frame === target) target++;
    } while (target <= last && performance.now() < end);
    return made;
  },
};

export type PhysicsWorker = typeof api;

expose(api);
