import * as z from 'zod/mini';
import { LIMITS } from '../../../formats/base/limits.ts';
import { InputError } from '../../../formats/base/message.ts';
import type { Quat } from '../../../formats/base/vectors.ts';
import { putKeys, removeKeys } from '../../document/change-keys.ts';
import { columnsOf, type Key } from '../../document/columns.ts';
import { keyedRangesOfProject } from '../../document/keyed-ranges.ts';
import type { Project } from '../../document/project.ts';
import type { FrameRange, FrameRanges } from '../../document/ranges.ts';
import { rangeParam } from '../../document/schemas.ts';
import type { Track } from '../../document/track.ts';
import { DEGREE, mix } from '../../math/numbers.ts';
import { eulerOfQuat, inverse, multiply, normalized, partOfRotation } from '../../math/rotations.ts';
import { sparseIndices } from '../../math/sparse-indices.ts';
import { quatAt } from '../../math/transform.ts';
import { add, vec3At } from '../../math/vectors.ts';
import { cameraFrame } from '../../playback/sampling/camera-frame.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import { type SampledFrames, sampleAt, sampledFrames } from '../../playback/sampling/sampled-frames.ts';
import { splitAt } from '../../playback/sampling/split-track.ts';
import { Evaluator } from '../../playback/scene/evaluator.ts';
import { findBone } from '../../playback/skeleton/bind.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { type BoundActor, bindActor } from '../edit/bound-tracks.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { homeOf, type KeyHome } from '../edit/key-home.ts';
import { say } from '../edit/messages.ts';
import { say as field } from '../edit/param-messages.ts';
import { numberParam } from '../edit/params.ts';
import { type PlayedActor, playedActor } from '../edit/played.ts';
import { filmedScene } from '../edit/reads.ts';
import { filledWith, type Rekeying, rekeyed } from '../edit/rekeying.ts';
import type { Progress } from '../reduce/refit.ts';
import { correctTrack, pinSpan, type Span, spanWeight } from './correct-track.ts';
import { EYE_RANGE, type Gaze, gazeAlong, lagGazes, limitGaze, rotationOfGaze } from './gaze.ts';

const HEAD_LIMITS: Gaze = [15 * DEGREE, 30 * DEGREE];
/** The fraction of the remaining angle that the head covers in one frame. */
const HEAD_RATE = 0.35;
const TOLERANCE = DEGREE;

type SampledSpan = Span & SampledFrames;

function bonesNamed({ model }: BoundActor, names: readonly string[]): number[] {
  return names.map((name) => findBone(model, name)).filter((bone) => bone >= 0);
}

/** On each of the frames, the direction from between the eyes to the camera, in the axes of `bone`. */
function gazesFrom(
  project: Project,
  models: Models,
  bound: BoundActor,
  bone: number,
  frames: readonly number[],
  progress: Progress,
): Gaze[] {
  const evaluator = new Evaluator(project, models);
  // Use the two eye bones, since 両目 usually floats above the head.
  const [left = bone, right = left] = bonesNamed(bound, ['左目', '右目']);
  return frames.map((frame, done) => {
    if (done % 256 === 0) progress(done / frames.length);
    const { eye } = cameraFrame(evaluator.camera(frame));
    const pose = evaluator.pose(bound.actor, frame);
    if (!pose || bone < 0) return [0, 0];
    const direction = add(add(eye, vec3At(pose.positions, left * 3), -0.5), vec3At(pose.positions, right * 3), -0.5);
    return gazeAlong(direction, quatAt(pose.rotations, bone * 4));
  });
}

/** Adds the gaze on top of the head's own motion. */
function rotateHead(track: Track, span: SampledSpan, gazes: readonly Gaze[]): Track {
  const keyed = sparseIndices(gazes, TOLERANCE, span.breaks).reduce(
    (split, step) => splitAt(split, span.frames[step]),
    track,
  );
  return correctTrack(keyed, span, (values, weight, frame) => {
    values.set(
      multiply(normalized(quatAt(values, 3)), partOfRotation(rotationOfGaze(gazes[sampleAt(span, frame)]), weight)),
      3,
    );
  });
}

/** Replaces the eyes' keys in the span. */
function aimEyes(track: Track, span: SampledSpan, gazes: readonly Gaze[]): Track {
  const {
    frames,
    breaks,
    range: [first, last],
  } = span;
  const faded = gazes.map(([pitch, yaw], step): Gaze => {
    const weight = spanWeight(span, frames[step]);
    const [oldPitch, oldYaw] = weight < 1 ? eulerOfQuat(quatAt(sampleKey(track, frames[step]).values, 3)) : [0, 0];
    return [mix(oldPitch, pitch, weight), mix(oldYaw, yaw, weight)];
  });
  const keys = sparseIndices(faded, TOLERANCE, breaks)
    .filter((step) => spanWeight(span, frames[step]) > 0)
    .map((step) => {
      const key = sampleKey(track, frames[step]);
      return { ...key, values: [...vec3At(key.values, 0), ...rotationOfGaze(faded[step])] };
    });
  const inside: FrameRange = [first + Math.sign(span.fadeIn), last - Math.sign(span.fadeOut)];
  return putKeys(removeKeys(pinSpan(track, span), inside[0] <= inside[1] ? [inside] : []), columnsOf('bone', keys));
}

/** For each component of a quaternion: about a quarter of a degree. */
export const CORRECTION_TOLERANCE = 0.002;

/** On an additive layer, keys each frame's wanted rotation as its difference from what already plays. */
function rotatedTo(
  played: PlayedActor,
  home: KeyHome,
  span: SampledSpan,
  rotationAt: (now: Quat, frame: number) => Quat,
): Track {
  const wantedAt = (frame: number): Key => {
    const { values } = played.sample(home.channel, frame);
    return { frame, values: [...vec3At(values, 0), ...rotationAt(quatAt(values, 3), frame)] };
  };
  return filledWith(played, home, span.range, wantedAt, CORRECTION_TOLERANCE, span);
}

function gazingBones(bound: BoundActor): { head: number | undefined; eyes: number[] } {
  const [both, [head]] = [bonesNamed(bound, ['両目']), bonesNamed(bound, ['頭'])];
  const eyes = both.length > 0 ? both : bonesNamed(bound, ['左目', '右目']);
  if (eyes.length === 0) throw new InputError(say('edit.noEyes'));
  return { head, eyes };
}

/** Keys the eyes, and partly the head, to look at the camera. The eyes jump with a cut and the head follows. */
export const lookAtCamera = defineEdit({
  id: 'face.lookAtCamera',
  label: 'Look at the camera',
  params: z.object({
    actor: z.string(),
    range: rangeParam,
    head: numberParam(0.3, {
      label: field('param.head'),
      help: 'how much of the turn the head makes',
      value: 'fraction',
      min: 0,
      max: 1,
      decimals: 2,
      unit: 'fraction',
    }),
    /** There is no fade in at frame 0. */
    fade: numberParam(6, {
      label: field('param.fade'),
      help: 'frames in which the gaze fades in and out, at the ends of the range',
      value: 'frames',
      min: 0,
      max: LIMITS.frame,
      unit: 'frames',
    }),
  }),
  command: {
    name: 'look-at-camera',
    help: 'key the eyes, and partly the head, to look at the camera',
    part: 'model',
    params: ({ actor, frames }) => ({ actor, range: frames }),
  },
  inTimeline: true,
  isLong: (_, { range }) => range[1] - range[0] > 120,
  reads: filmedScene,
  footprint({ project }, { actor, range }, models) {
    const bound = bindActor(project, models, actor);
    const { head, eyes } = gazingBones(bound);
    return [head ?? [], eyes]
      .flat()
      .map((bone) => ({ actor, kind: 'bone', name: bound.model.bones[bone].name, ranges: [range] }));
  },
  run(state, { actor, range, head: headFraction, fade }, models, progress) {
    const fades: FrameRanges = [
      [range[0], range[0] + fade],
      [range[1] - fade, range[1]],
    ];
    const samples = sampledFrames([...keyedRangesOfProject(state.project), ...fades], range);
    const span: SampledSpan = { range, fadeIn: range[0] === 0 ? 0 : fade, fadeOut: fade, ...samples };
    const before = playedActor(state.project, models, actor);
    const { head, eyes } = gazingBones(before);
    const rekeying = (played: PlayedActor, index: number, change: (home: KeyHome) => Track): Rekeying => {
      const home = homeOf(played, { kind: 'bone', index }, range);
      return { home, reach: [range], change: () => change(home) };
    };

    const heads = (headFraction > 0 && head !== undefined ? [head] : []).map((bone) => {
      const seen = gazesFrom(state.project, models, before, bone, span.frames, (fraction) => progress?.(fraction / 2));
      const gazes = lagGazes(
        seen.map((gaze) => limitGaze(gaze, headFraction, HEAD_LIMITS)),
        HEAD_RATE,
      );
      const rotationAt = (now: Quat, frame: number): Quat =>
        multiply(now, partOfRotation(rotationOfGaze(gazes[sampleAt(span, frame)]), spanWeight(span, frame)));
      return rekeying(before, bone, (home) =>
        home.adds ? rotatedTo(before, home, span, rotationAt) : rotateHead(home.track, span, gazes),
      );
    });
    const withHead = rekeyed(state, before, heads);

    const played = playedActor(withHead.project, models, actor);
    const socket = head ?? played.model.bones[eyes[0]].parent;
    const gazes = gazesFrom(withHead.project, models, played, socket, span.frames, (fraction) =>
      progress?.((1 + fraction) / 2),
    ).map((gaze) => limitGaze(gaze, 1, EYE_RANGE));
    const rotationAt = (now: Quat, frame: number): Quat =>
      multiply(
        partOfRotation(multiply(rotationOfGaze(gazes[sampleAt(span, frame)]), inverse(now)), spanWeight(span, frame)),
        now,
      );
    const aimed = (home: KeyHome): Track =>
      home.adds ? rotatedTo(played, home, span, rotationAt) : aimEyes(home.track, span, gazes);
    return rekeyed(
      withHead,
      played,
      eyes.map((eye) => rekeying(played, eye, aimed)),
    );
  },
});
