import { diffProjects } from '../../../engine/document/patch.ts';
import { EMPTY_PROJECT, type Project } from '../../../engine/document/project.ts';
import type { Revision } from '../../../engine/playback/physics/stale-frames.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { linkWorker } from '../../base/workers/link-worker.ts';
import { bareModels } from '../workers/bare-models.ts';
import type { FrameRequest, PhysicsChange, PhysicsWorker, SimulatedRow } from '../workers/physics.worker.ts';
import { sendAhead } from '../workers/send-ahead.ts';

/** One physics worker, and the revision that it holds. Calls must not overlap. */
export class PhysicsLink {
  readonly #link = linkWorker<PhysicsWorker>(
    new Worker(new URL('../workers/physics.worker.ts', import.meta.url), { type: 'module' }),
    (error) => this.#fail(error),
  );
  /** Rejects the pending call. */
  #fail: (error: Error) => void = () => {};
  #project = EMPTY_PROJECT;
  readonly #models = new Map<string, Model | undefined>();

  /** Sends the clips that are too large to go with a request. */
  async sendLargeClips(project: Project): Promise<void> {
    this.#project = await sendAhead(this.#project, project, (patch) => this.#call(this.#link.api.receive(patch)));
  }

  /** Brings the worker to the revision, and simulates briefly. `actorCount` is the number of actors that share the budget. */
  simulate(revision: Revision, actorCount: number, request: FrameRequest): Promise<SimulatedRow[]> {
    return this.#call(this.#link.api.simulate(this.#changeTo(revision, actorCount), request));
  }

  /** Ends the worker, and rejects the pending call. */
  end(): void {
    this.#link.end();
    this.#fail(new DOMException('The simulation was stopped.', 'AbortError'));
  }

  #call<Answer>(answer: Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      answer.then(resolve, reject);
    });
  }

  #changeTo({ project, models }: Revision, actorCount: number): PhysicsChange | undefined {
    const isNew = (key: string): boolean => this.#models.get(key) !== models.get(key)?.model;
    const [held, addedModels] = [this.#project, bareModels(project, models, isNew)];
    for (const key of addedModels.keys()) this.#models.set(key, models.get(key)?.model);
    this.#project = project;
    if (project === held && addedModels.size === 0) return undefined;
    return { patch: diffProjects(held, project), addedModels, actorCount };
  }
}
