import { naming } from '../../formats/base/message.ts';
import { detectKind } from '../../formats/detect/detect-kind.ts';
import { readPmd } from '../../formats/pmd/read-pmd.ts';
import type { Model } from '../../formats/pmx/model.ts';
import { readPmx } from '../../formats/pmx/read-pmx.ts';
import type { Vmd } from '../../formats/vmd/vmd.ts';
import { type Clip, EMPTY_CLIP, lastFrameOfClip } from '../document/clip.ts';
import { FRAMES_PER_SECOND } from '../document/project.ts';
import { clipsFromVmd, readMotion } from '../files/vmd/vmd-to-clips.ts';
import { quatAt, setTransform } from '../math/transform.ts';
import { vec3At } from '../math/vectors.ts';
import type { Action } from '../playback/mixing/action.ts';
import { createGround, type Ground, setYaw } from '../playback/mixing/ground.ts';
import { createMixing } from '../playback/mixing/mixing.ts';
import { travels } from '../playback/mixing/pass.ts';
import { createActorPlayer, playActor } from '../playback/sampling/actor-player.ts';
import { copyKeyed, skeletonFor } from '../playback/sampling/motion.ts';
import type { Mixer, MixerOptions, RootMove } from './mixer-types.ts';
import { type SampledPose, sampledPose } from './sampled-pose.ts';

/** A file's bytes, its reader's result, or the parsed model or motion from that result. */
type Given<Name extends string, T> = Uint8Array | T | Readonly<Record<Name, T>>;

function modelFrom(given: Given<'model', Model>): Model {
  if (given instanceof Uint8Array) return (detectKind(given) === 'pmd' ? readPmd : readPmx)(given).model;
  return 'model' in given ? given.model : given;
}

function clipFrom(name: string, given: Given<'vmd', Vmd>): Clip {
  if (given instanceof Uint8Array) return naming(name, () => readMotion(given, name)).model;
  return clipsFromVmd('vmd' in given ? given.vmd : given, name).model;
}

function demand(holds: boolean, rule: string): void {
  if (!holds) throw new RangeError(rule);
}

function secondsToFrames(seconds: number, name: string): number {
  demand(Number.isFinite(seconds) && seconds >= 0, `${name} is a number, 0 or more.`);
  return seconds * FRAMES_PER_SECOND;
}

const moveOf = (ground: Ground): RootMove => ({ position: vec3At(ground, 0), yaw: ground[3] });

function listening<T>(listeners: Set<T>): (listener: T) => () => void {
  return (listener) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  };
}

/** Creates a mixer that plays named motions on a model, without physics. The caller drives time with `advance`. */
export function createMixer(
  given: Given<'model', Model>,
  motions: Readonly<Record<string, Given<'vmd', Vmd>>>,
  { rootHeight, rootMotion }: MixerOptions = {},
): Mixer {
  const {
    mode,
    up: axis = 'y',
    leaveHeight = false,
  } = typeof rootMotion === 'object' ? rootMotion : { mode: rootMotion };
  const up = ['x', 'y', 'z'].indexOf(axis);
  demand(up >= 0, 'up is x, y or z.');
  demand(rootMotion === undefined || mode === 'apply' || mode === 'report', 'rootMotion is apply or report.');
  demand(
    rootHeight === undefined || rootHeight === 'rest' || Number.isFinite(rootHeight),
    'rootHeight is rest or a number.',
  );
  const model = modelFrom(given);
  const clips = new Map(Object.entries(motions).map(([name, motion]) => [name, clipFrom(name, motion)]));
  const mixing = createMixing(model, { height: rootHeight, extract: mode && { up, leaveHeight } });
  const values = skeletonFor(model);
  const [sampled, player] = [
    sampledPose(model, values),
    createActorPlayer(model, EMPTY_CLIP, (_, into) => copyKeyed(values, into)),
  ];
  const [finishers, hooks] = [new Set<(name: string) => void>(), new Set<(pose: SampledPose) => void>()];
  let current: { readonly name: string; readonly action: Action } | undefined;
  let reported = createGround();
  let stale = true;

  function clipCalled(name: string): Clip {
    const clip = clips.get(name);
    if (!clip)
      throw new RangeError(`There is no clip called ${name}. There are: ${[...clips.keys()].join(', ') || 'none'}.`);
    return clip;
  }
  function sample(): void {
    stale = false;
    mixing.sample(values);
    for (const hook of hooks) hook(sampled);
  }

  return {
    clips: Object.freeze([...clips.keys()]),
    play(name, { loop = true, speed = 1, fadeMs = 0, inPlace = mode ? false : 'auto' } = {}) {
      const [clip, fade] = [clipCalled(name), secondsToFrames(fadeMs / 1000, 'fadeMs')];
      demand(Number.isFinite(speed), 'speed is a number.');
      current = {
        name,
        action: mixing.start(clip, { loop, speed, fade, inPlace: inPlace === true ? 'on' : inPlace || undefined }),
      };
      stale = true;
    },
    stop({ fadeMs = 0 } = {}) {
      mixing.start(EMPTY_CLIP, { loop: true, speed: 0, fade: secondsToFrames(fadeMs / 1000, 'fadeMs') });
      current = undefined;
      stale = true;
    },
    advance(seconds) {
      mixing.advance(secondsToFrames(seconds, 'seconds'));
      sample();
      if (!current?.action.ended) return;
      const { name } = current;
      current = undefined;
      for (const listener of [...finishers]) listener(name);
    },
    playing: () => current?.name ?? null,
    travels: (name) => travels(model, clipCalled(name), [0, lastFrameOfClip(clipCalled(name))], up),
    pose() {
      if (stale) sample();
      const [place, yawRotation, { skeleton }] = [
        mode === 'apply' ? mixing.travelled() : createGround(),
        new Float64Array(4),
        player,
      ];
      setYaw(yawRotation, place[3], up);
      setTransform(skeleton, model.bones.length, { position: vec3At(place, 0), rotation: quatAt(yawRotation, 0) });
      playActor(player, 0);
      return {
        positions: model.bones.map((_, bone) => vec3At(skeleton.positions, bone * 3)),
        rotations: model.bones.map((_, bone) => quatAt(skeleton.rotations, bone * 4)),
        morphWeights: [...skeleton.pose.morphWeights],
        root: moveOf(place),
      };
    },
    rootDelta() {
      const before = reported;
      reported = mixing.travelled();
      return moveOf(reported.map((value, index) => value - before[index]));
    },
    onFinish: listening(finishers),
    onSample: listening(hooks),
  };
}
