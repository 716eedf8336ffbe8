import { BodyMode, type Model } from '../../../formats/pmx/model.ts';
import { FRAMES_PER_SECOND } from '../../document/project.ts';
import type { Track } from '../../document/track.ts';
import { smoothstep } from '../../math/numbers.ts';
import { physicsRigOf } from '../rigid-bodies/physics-rig.ts';
import { setSwitches, switchedOf } from '../rigid-bodies/play-simulated.ts';
import { simulatedBonesOf } from '../rigid-bodies/simulated-bones.ts';
import type { ActorPlayer } from '../sampling/actor-player.ts';
import { Switch } from '../sampling/physics-switches.ts';
import { LOCAL_STRIDE } from '../skeleton/pose.ts';
import type { Bullet } from './bullet.ts';
import { poseForBodies, readRow } from './drive-bones.ts';
import { placeFloor } from './floor.ts';
import { gravityAt } from './gravity.ts';
import {
  copyHeap,
  findEndWord,
  type HeapImage,
  imageOfHeap,
  restoreHeap,
  STATIC_WORDS,
  UNCHANGED,
} from './heap-image.ts';
import { type BodyMove, type BodyState, followBones, putAllOnBones } from './move-bodies.ts';
import { restrain } from './restrain.ts';
import { createWorld, setFollowing, type World } from './world.ts';

/** In seconds: two steps a frame, as in MMD. */
const STEP = 1 / (2 * FRAMES_PER_SECOND);
/** Before frame 0 the model eases from rest into its first pose, then stands still. In steps. */
const PRE_ROLL = { easing: 45, standing: 75 } as const;

interface State extends BodyState {
  /** Each simulated bone's local values on the last frame before it began to blend to an "off" key. */
  readonly held: Float32Array;
}

/** Everything that the frames after `frame` depend on, apart from the document. */
export interface Checkpoint {
  readonly frame: number;
  readonly heap: HeapImage;
  readonly state: State;
}

/** The parts of the document that a stepper reads. */
export interface Driver {
  readonly floor: boolean;
  readonly gravity: Track;
  /** The actor's player, placed for the frame. */
  place(frame: number): ActorPlayer;
}

function copyState({ origin, following, held }: State): State {
  return { origin: origin.slice(), following: following.slice(), held: held.slice() };
}

/** One model's world, going forward a frame at a time in fixed steps. */
export class Stepper {
  /** The last frame simulated, or -1 before the pre-roll. */
  frame = -1;
  /** The world before the pre-roll. */
  readonly start: Checkpoint;
  readonly #world: World;
  readonly #base: Int32Array;
  readonly #endWord: number;
  #state: State;

  constructor(bullet: Bullet, model: Model) {
    const rig = physicsRigOf(model);
    const statics = bullet.HEAP32.slice(0, STATIC_WORDS);
    this.#world = createWorld(bullet, rig);
    this.#base = copyHeap(bullet.HEAP32);
    this.#endWord = findEndWord(statics, this.#base);
    this.#state = {
      origin: new Float64Array(3),
      following: Uint8Array.from(rig.bodies, ({ mode }) => (mode === BodyMode.follows ? 1 : 0)),
      held: new Float32Array(simulatedBonesOf(model).bones.length * LOCAL_STRIDE),
    };
    this.start = { frame: -1, heap: UNCHANGED, state: copyState(this.#state) };
  }

  save(): Checkpoint {
    const heap = imageOfHeap(this.#world.bullet.HEAP32, this.#base, this.#endWord);
    return { frame: this.frame, heap, state: copyState(this.#state) };
  }

  restore({ frame, heap, state }: Checkpoint): void {
    restoreHeap(this.#world.bullet.HEAP32, this.#base, heap);
    this.#state = copyState(state);
    this.frame = frame;
  }

  /** Simulates the next frame and returns its row. */
  next(driver: Driver): Float32Array {
    const player = this.frame < 0 ? this.#preRoll(driver) : this.#advance(driver);
    const row = readRow(this.#world, this.#state, player);
    const { bones } = switchedOf(player);
    const { held } = this.#state;
    for (let slot = 0; slot < bones.length; slot++) {
      if (player.skeleton.simulated[bones[slot]] === Switch.leaving) continue;
      for (let at = slot * LOCAL_STRIDE; at < (slot + 1) * LOCAL_STRIDE; at++) held[at] = row[at];
    }
    this.frame++;
    return row;
  }

  #preRoll(driver: Driver): ActorPlayer {
    const player = driver.place(0);
    const { skeleton } = player;
    setSwitches(player, switchedOf(player), 0);
    skeleton.simulated.set(skeleton.simulated.map((state) => (state === Switch.leaving ? Switch.on : state)));
    poseForBodies(player, 0, 0, this.#state.held, 0);
    putAllOnBones(this.#world, this.#state, skeleton);
    for (let step = 1; step <= PRE_ROLL.easing + PRE_ROLL.standing; step++) {
      const t = step / PRE_ROLL.easing;
      if (t <= 1) poseForBodies(player, 0, 0, this.#state.held, smoothstep(t));
      this.#step(driver, player, t <= 1 ? 'unfelt' : 'felt');
    }
    return player;
  }

  #advance(driver: Driver): ActorPlayer {
    const player = driver.place(this.frame + 1);
    setSwitches(player, switchedOf(player), this.frame);
    poseForBodies(player, this.frame, this.frame + 1, this.#state.held);
    this.#step(driver, player, 'halfway');
    this.#step(driver, player, 'felt');
    return player;
  }

  #step(driver: Driver, player: ActorPlayer, move: BodyMove): void {
    const world = this.#world;
    const state = this.#state;
    for (let index = 0; index < world.bodies.length; index++) {
      const { mode, bone } = world.rig.bodies[index];
      if (mode === BodyMode.follows || bone < 0) continue;
      const follows = player.skeleton.simulated[bone] === Switch.on ? 0 : 1;
      if (follows !== state.following[index]) setFollowing(world, index, follows === 1);
      state.following[index] = follows;
    }
    followBones(world, state, player.skeleton, move);
    placeFloor(world, state, driver.floor);
    world.dynamics.setGravity(world.vector(gravityAt(driver.gravity, this.frame + 1)));
    world.dynamics.stepSimulation(STEP, 0, STEP);
    if (restrain(world, state)) return;
    // A NaN will also have reached the cached contacts, so restart the world from the pose without physics.
    this.restore({ ...this.start, frame: this.frame, state: { ...this.start.state, held: state.held } });
    putAllOnBones(world, this.#state, player.skeleton);
  }
}
