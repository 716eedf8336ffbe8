import { type ActorId, EMPTY_PROJECT, type Project } from '../../../engine/document/project.ts';
import { FrameCache, rowBytes } from '../../../engine/playback/physics/frame-cache.ts';
import { inputsOfPhysics } from '../../../engine/playback/physics/influences.ts';
import { simulatedActors } from '../../../engine/playback/physics/settings.ts';
import { firstStaleFrame, type Revision } from '../../../engine/playback/physics/stale-frames.ts';
import type { SimulatedFrames } from '../../../engine/playback/rigid-bodies/play-simulated.ts';
import { simulatedBonesOf } from '../../../engine/playback/rigid-bodies/simulated-bones.ts';
import { type Models, modelOf } from '../../../engine/playback/skeleton/models.ts';
import { LOCAL_STRIDE } from '../../../engine/playback/skeleton/pose.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import type { FrameRequest } from '../workers/physics.worker.ts';
import { PhysicsLink } from './physics-link.ts';
import { shareWork, workersFor } from './share-work.ts';

export interface RemoteRun {
  readonly model: Model;
  readonly frames: FrameCache;
  /** How many frames fit in this model's part of the memory budget. */
  capacity: number;
  /** The first frame that edits have invalidated since the last request was sent. */
  staleSinceAsked: number;
}

export type RemoteRuns = ReadonlyMap<ActorId, Readonly<RemoteRun>>;

/** What a simulation is for. */
export interface Demand {
  /** The next frames to simulate among these runs, or undefined if nothing is missing. */
  next(runs: RemoteRuns): FrameRequest | undefined;
  /** The frame around which frames are kept, when they do not all fit. */
  centre(): number;
  /** Called when frames have arrived. */
  onFrames(): void;
  /** Called after the workers have been ended. */
  onError(error: unknown): void;
}

/** One worker's share of the actors. */
interface Lane {
  runs: Map<ActorId, RemoteRun>;
  /** What those actors' physics depends on, worked out when it is first sent. */
  inputs?: Revision;
  link?: PhysicsLink;
  isWorking: boolean;
}

/** The window's side of a simulation that runs in workers, each for some of the actors. It keeps the frames, and starts workers on demand. */
export class RemoteSimulation implements SimulatedFrames {
  readonly #budget: number;
  readonly #demand: Demand;
  readonly #lanes: readonly Lane[];
  #runs = new Map<ActorId, RemoteRun>();
  #revision: Revision = { project: EMPTY_PROJECT, models: new Map() };

  /** `budget` is the memory for cached frames, in bytes. */
  constructor(budget: number, demand: Demand, workers = workersFor(navigator.hardwareConcurrency)) {
    this.#budget = budget;
    this.#demand = demand;
    this.#lanes = Array.from({ length: workers }, () => ({ runs: new Map(), isWorking: false }));
  }

  get runs(): RemoteRuns {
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
    const shares = shareWork(
      this.#lanes.map((lane) => lane.runs),
      this.#runs,
    );
    this.#lanes.forEach((lane, index) => {
      lane.runs = shares[index];
      lane.inputs = undefined;
      if (lane.runs.size === 0) endWorker(lane);
    });
  }

  rowAt(actor: ActorId, frame: number): Float32Array | undefined {
    return this.#runs.get(actor)?.frames.get(frame);
  }

  /** Sets the idle workers going. Each stops when the demand misses nothing of its actors, so an idle editor does no work. */
  wake(): void {
    for (const lane of this.#lanes) if (!lane.isWorking) void this.#work(lane);
  }

  /** Ends the workers. The frames stay, and `wake` starts new workers. */
  stop(): void {
    this.#lanes.forEach(endWorker);
  }

  async #work(lane: Lane): Promise<void> {
    for (let request = this.#demand.next(lane.runs); request; request = this.#demand.next(lane.runs)) {
      lane.isWorking = true;
      lane.link ??= new PhysicsLink();
      const { link } = lane;
      try {
        await this.#ask(lane, link, request);
      } catch (error) {
        // A worker that was ended on purpose has left its lane, which may have another by now.
        if (lane.link !== link) return;
        this.stop();
        return this.#demand.onError(error);
      }
      this.#demand.onFrames();
      if (lane.link !== link) return;
    }
    lane.isWorking = false;
  }

  async #ask(lane: Lane, link: PhysicsLink, request: FrameRequest): Promise<void> {
    const inputs = (): Revision => (lane.inputs ??= inputsOfPhysics(this.#revision, [...lane.runs.keys()]));
    const run = lane.runs.get(request.actor);
    await link.sendLargeClips(inputs().project);
    if (!run || lane.link !== link || lane.runs.get(request.actor) !== run) return;
    run.staleSinceAsked = Infinity;
    const made = await link.simulate(inputs(), this.#runs.size, request);
    for (const { frame, row } of made) if (frame < run.staleSinceAsked) run.frames.put(frame, row);
    run.frames.trim(run.capacity, this.#demand.centre());
  }
}

function endWorker(lane: Lane): void {
  lane.link?.end();
  lane.link = undefined;
  lane.isWorking = false;
}
