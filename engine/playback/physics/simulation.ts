import type { Model } from '../../../formats/pmx/model.ts';
import { type Actor, type ActorId, type Project, SCENE_CLIP, trackOf } from '../../document/project.ts';
import type { SimulatedFrames } from '../rigid-bodies/play-simulated.ts';
import type { ActorPlayer } from '../sampling/actor-player.ts';
import { Evaluator } from '../scene/evaluator.ts';
import { type Models, modelOf } from '../skeleton/models.ts';
import type { CreateBullet } from './bullet.ts';
import { Checkpoints } from './checkpoints.ts';
import { FrameCache, rowBytes } from './frame-cache.ts';
import { withLeaders } from './influences.ts';
import { hasFloor, simulatedActors } from './settings.ts';
import { firstStaleFrame, type Revision } from './stale-frames.ts';
import { type Driver, Stepper } from './stepper.ts';

/** Memory limits in bytes, split evenly among actors. `frames` holds five minutes of 1,400 simulated bones. */
export interface Budget {
  readonly frames: number;
  readonly checkpoints: number;
}

export const BUDGET: Budget = { frames: 384 * 2 ** 20, checkpoints: 128 * 2 ** 20 };
/** For an export, which reads the frames in order. */
export const EXPORT_BUDGET: Budget = { frames: 4 * 2 ** 20, checkpoints: 4 * 2 ** 20 };

interface Run {
  readonly model: Model;
  readonly frames: FrameCache;
  readonly checkpoints: Checkpoints;
  readonly driver: Driver;
  /** Created when the first frame is requested. */
  stepper?: Stepper;
}

/** A project's physics. Each frame's row depends only on the document and the frame; caches only save work. */
export class Simulation implements SimulatedFrames {
  /** How many frames have been simulated, including repeats. */
  framesSimulated = 0;
  readonly #createBullet: CreateBullet;
  readonly #budget: Budget;
  #revision: Revision;
  #runs = new Map<ActorId, Run>();
  #actorCount = 0;

  constructor(createBullet: CreateBullet, project: Project, models: Models, budget = BUDGET) {
    this.#createBullet = createBullet;
    this.#budget = budget;
    this.#revision = { project, models };
    this.update(project, models);
  }

  /** `actorCount` is the number of actors that share the budget, where other simulations have some of them. */
  update(project: Project, models: Models, actorCount?: number): void {
    const revision = { project, models };
    const runs = new Map<ActorId, Run>();
    for (const actor of simulatedActors(project, models)) {
      const [known, model] = [this.#runs.get(actor.id), modelOf(models, actor) as Model];
      const driver = this.#driverOf(revision, actor);
      if (known?.model === model) {
        const stale = firstStaleFrame(this.#revision, revision, actor.id);
        known.frames.drop(stale);
        known.checkpoints.dropFrom(stale);
        // Infinity is past every target, so the stepper is restored from a checkpoint before its next use.
        if (known.stepper && known.stepper.frame >= stale) known.stepper.frame = Infinity;
        runs.set(actor.id, { ...known, driver });
      } else runs.set(actor.id, { model, driver, frames: new FrameCache(), checkpoints: new Checkpoints() });
    }
    this.#runs = runs;
    this.#actorCount = actorCount ?? runs.size;
    this.#revision = revision;
  }

  /** Returns a frame's row, simulating up to it if needed. Undefined for an actor without physics. */
  rowAt(actor: ActorId, frame: number): Float32Array | undefined {
    const run = this.#runs.get(actor);
    const wanted = Math.max(0, Math.floor(frame));
    if (!run || !Number.isFinite(wanted)) return undefined;
    while (!run.frames.get(wanted)) this.advance(actor, wanted);
    return run.frames.get(wanted);
  }

  /** Simulates one frame towards the whole frame `target`, so that callers can do other work between frames. */
  advance(actor: ActorId, target: number): { frame: number; row: Float32Array } | undefined {
    const run = this.#runs.get(actor);
    if (!run) return undefined;
    run.stepper ??= new Stepper(this.#createBullet(), run.model);
    const { stepper, checkpoints, frames } = run;
    const checkpoint = checkpoints.lastBefore(target) ?? stepper.start;
    if (stepper.frame >= target || stepper.frame < checkpoint.frame) stepper.restore(checkpoint);
    const row = stepper.next(run.driver);
    this.framesSimulated++;
    frames.put(stepper.frame, row);
    frames.trim(Math.max(4, this.#budget.frames / this.#actorCount / rowBytes(row.length)), stepper.frame);
    checkpoints.offer(stepper, this.#budget.checkpoints / this.#actorCount);
    return { frame: stepper.frame, row };
  }

  /** The memory used by the cached frames and the checkpoints. */
  get bytes(): Budget {
    let [frames, checkpoints] = [0, 0];
    for (const run of this.#runs.values()) {
      frames += run.frames.size * rowBytes(run.frames.get(run.frames.ranges[0]?.[0])?.length ?? 0);
      checkpoints += run.checkpoints.bytes;
    }
    return { frames, checkpoints };
  }

  /** An actor's physics sees the simulated poses of its outside parents, unless they also follow this actor. */
  #driverOf({ project, models }: Revision, actor: Actor): Driver {
    const felt = withLeaders(project, actor).filter((leader) => !withLeaders(project, leader).includes(actor));
    const evaluator = new Evaluator(project, models, {
      rowAt: (id, frame) => (felt.some((leader) => leader.id === id) ? this.rowAt(id, frame) : undefined),
    });
    return {
      floor: hasFloor(project),
      gravity: trackOf(project, SCENE_CLIP, 'gravity'),
      place: (frame) => evaluator.place(actor, frame) as ActorPlayer,
    };
  }
}
