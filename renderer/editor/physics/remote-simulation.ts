import { diffProjects } from '../../../engine/document/patch.ts';
import { type ActorId, EMPTY_PROJECT, type Project } from '../../../engine/document/project.ts';
import { FrameCache, rowBytes } from '../../../engine/playback/physics/frame-cache.ts';
import { simulatedActors } from '../../../engine/playback/physics/settings.ts';
import { firstStaleFrame, type Revision } from '../../../engine/playback/physics/stale-frames.ts';
import type { SimulatedFrames } from '../../../engine/playback/rigid-bodies/play-simulated.ts';
import { simulatedBonesOf } from '../../../engine/playback/rigid-bodies/simulated-bones.ts';
import { type Models, modelOf } from '../../../engine/playback/skeleton/models.ts';
import { LOCAL_STRIDE } from '../../../engine/playback/skeleton/pose.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { linkWorker, type WorkerLink } from '../../base/workers/link-worker.ts';
import { bareModels } from '../workers/bare-models.ts';
import type { PhysicsChange, PhysicsWorker } from '../workers/physics.worker.ts';
import { sendAhead } from '../workers/send-ahead.ts';

export interface RemoteRun {
  readonly model: Model;
  readonly frames: FrameCache;
  /** How many frames fit in this model's part of the memory budget. */
  capacity: number;
  /** The first frame that edits have invalidated since the last request was sent. */
  staleSinceAsked: number;
}

interface Link extends WorkerLink<PhysicsWorker> {
  /** Rejects the pending request. */
  fail(error: Error): void;
}

/** The window's side of a simulation that runs in a worker. It keeps the frames, and starts the worker on demand. */
export class RemoteSimulation implements SimulatedFrames {
  readonly #budget: number;
  #runs = new Map<ActorId, RemoteRun>();
  #revision: Revision = { project: EMPTY_PROJECT, models: new Map() };
  #sent = { project: EMPTY_PROJECT, models: new Map<string, Model | undefined>() };
  #link: Link | undefined;

  /** `budget` is the memory for cached frames, in bytes. */
  constructor(budget: number) {
    this.#budget = budget;
  }

  get runs(): ReadonlyMap<ActorId, Readonly<RemoteRun>> {
    return this.#runs;
  }

  update(project: Project, models: Models): void {
    const revision = { project, models };
    const actors = simulatedActors(project, models);
    const runs = actors.map((actor) => {
      const [known, model] = [this.#runs.get(actor.id), modelOf(models, actor) as Model];
      const run = known?.model === model ? known : { model, frames: new FrameCache(), capacity: 0, staleSinceAsked: 0 };
      const stale = firstStaleFrame(this.#revision, revision, actor.id);
      const { bones } = simulatedBonesOf(model);
      run.frames.drop(stale);
      run.staleSinceAsked = Math.min(run.staleSinceAsked, stale);
      run.capacity = Math.max(16, Math.floor(this.#budget / actors.length / rowBytes(bones.length * LOCAL_STRIDE)));
      return [actor.id, run] as const;
    });
    this.#runs = new Map(runs);
    this.#revision = revision;
  }

  rowAt(actor: ActorId, frame: number): Float32Array | undefined {
    return this.#runs.get(actor)?.frames.get(frame);
  }

  /** Simulates briefly towards frames `first` to `last`, keeping those near `centre`. Calls must not overlap. */
  async request(actor: ActorId, first: number, last: number, centre: number): Promise<void> {
    const run = this.#runs.get(actor);
    if (!run) return;
    const link = this.#link ?? this.#connect();
    const call = <Answer>(answer: Promise<Answer>): Promise<Answer> =>
      new Promise((resolve, reject) => {
        link.fail = reject;
        answer.then(resolve, reject);
      });
    const held = await sendAhead(this.#sent.project, this.#revision.project, (patch) => call(link.api.receive(patch)));
    if (this.#link !== link) return;
    this.#sent = { ...this.#sent, project: held };
    if (this.#runs.get(actor) !== run) return;
    run.staleSinceAsked = Infinity;
    const made = await call(link.api.simulate(this.#takeChange(), actor, first, last));
    for (const { frame, row } of made) if (frame < run.staleSinceAsked) run.frames.put(frame, row);
    run.frames.trim(run.capacity, centre);
  }

  /** Ends the worker. The frames stay, and another request starts a new one. */
  stop(): void {
    this.#link?.end();
    this.#link?.fail(new DOMException('The simulation was stopped.', 'AbortError'));
    this.#link = undefined;
    this.#sent = { project: EMPTY_PROJECT, models: new Map() };
  }

  #connect(): Link {
    const worker = new Worker(new URL('../workers/physics.worker.ts', import.meta.url), { type: 'module' });
    const link: Link = { ...linkWorker<PhysicsWorker>(worker, (error) => link.fail(error)), fail: () => {} };
    this.#link = link;
    return link;
  }

  #takeChange(): PhysicsChange | undefined {
    const { project, models } = this.#revision;
    const sent = this.#sent;
    const addedModels = bareModels(project, models, (key) => sent.models.get(key) !== models.get(key)?.model);
    if (project === sent.project && addedModels.size === 0) return undefined;
    for (const key of addedModels.keys()) sent.models.set(key, models.get(key)?.model);
    this.#sent = { ...sent, project };
    return { patch: diffProjects(sent.project, project), addedModels };
  }
}
