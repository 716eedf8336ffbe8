import type { Model } from '../../../formats/pmx/model.ts';
import { type Clip, EMPTY_CLIP } from '../../document/clip.ts';
import { clamp, shorterArc } from '../../math/numbers.ts';
import { skeletonFor } from '../sampling/motion.ts';
import type { Skeleton } from '../skeleton/skeleton.ts';
import { type Action, createAction } from './action.ts';
import { blendInto } from './blend.ts';
import { type Axis, composeGround, createGround, type Ground, groundBetween, UP } from './ground.ts';
import type { PassOptions } from './pass.ts';
import { moveRoot, rootOf } from './root.ts';

export interface MixingOptions {
  readonly height?: PassOptions['height'];
  /** If set, root translation and yaw are removed from the pose and accumulated in `travelled`. */
  readonly extract?: { readonly up: Axis; readonly leaveHeight: boolean };
}

export interface Cue extends Pick<PassOptions, 'inPlace'> {
  readonly loop: boolean;
  readonly speed: number;
  /** In frames. */
  readonly fade: number;
}

/** Plays clips on demand, each fading in over what was playing before. */
export interface Mixing {
  /** Start `EMPTY_CLIP` to return to the rest pose. */
  start(clip: Clip, cue: Cue): Action;
  advance(frames: number): void;
  sample(into: Skeleton): void;
  /** The root motion accumulated so far. Its yaw is never wrapped. */
  travelled(): Ground;
}

interface Fading {
  readonly action: Action;
  readonly fade: number;
  /** Where the root is held in the pose while root motion is extracted. */
  readonly held: Ground | undefined;
  age: number;
}

/** `advance` steps one frame at a time to follow fades and rotations, but takes at most this many steps. */
const MAX_STEPS = 2000;

const weightOf = ({ age, fade }: Fading, later = 0): number => (age + later + 1e-9 >= fade ? 1 : (age + later) / fade);

export function createMixing(model: Model, { height, extract }: MixingOptions = {}): Mixing {
  const { up = UP, leaveHeight = false } = extract ?? {};
  const [root, other, by] = [rootOf(model), skeletonFor(model), createGround()];
  const rest = createAction(model, EMPTY_CLIP, { loop: true, speed: 0, up, leaveHeight });
  let actions: Fading[] = [{ action: rest, fade: 0, held: undefined, age: 0 }];
  /** The root at the start of the first clip, and the root now. */
  let path: { readonly origin: Ground; readonly now: Ground } | undefined;

  function step(frames: number): void {
    const moved = createGround();
    for (const fading of actions) {
      const [own, weight] = [fading.action.step(frames), fading === actions[0] ? 1 : weightOf(fading, frames / 2)];
      own[3] = shorterArc(own[3]);
      for (let i = 0; i < 4; i++) moved[i] += (own[i] - moved[i]) * weight;
      fading.age += frames;
    }
    if (path) composeGround(path.now, path.now, moved, up);
    actions = actions.slice(
      Math.max(
        0,
        actions.findLastIndex((fading) => weightOf(fading) === 1),
      ),
    );
  }

  return {
    start(clip, cue) {
      const action = createAction(model, clip, {
        ...cue,
        up,
        leaveHeight,
        height: clip === EMPTY_CLIP ? undefined : height,
      });
      const first = action.root();
      if (extract) path ??= { origin: first.with(up, 0), now: first.with(up, 0) };
      const fading = { action, fade: cue.fade, held: path?.origin.with(up, first[up]), age: 0 };
      actions = cue.fade > 0 ? [...actions, fading] : [fading];
      return action;
    },
    advance(frames) {
      const count = clamp(Math.ceil(frames), 1, MAX_STEPS);
      for (let done = 0; done < count; done++) step(frames / count);
    },
    sample(into) {
      actions.forEach((fading, index) => {
        const [{ action, held }, values] = [fading, index === 0 ? into : other];
        action.pass(action.time, values);
        if (held) moveRoot(root, values, groundBetween(by, action.root(), held, up), up);
        if (index > 0 && weightOf(fading) > 0) blendInto(root, into, other, weightOf(fading));
      });
    },
    travelled() {
      if (!path) return createGround();
      return groundBetween(createGround(), path.origin, path.now, up).with(3, path.now[3] - path.origin[3]);
    },
  };
}
