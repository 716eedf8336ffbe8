import * as z from 'zod/mini';
import { SCENE_CLIP, withTrack } from '../../document/project.ts';
import { frameParam, rangeParam, valueParam } from '../../document/schemas.ts';
import { storableValue } from '../../document/track-kinds.ts';
import { multiply, normalized, partOfRotation } from '../../math/rotations.ts';
import { quatAt } from '../../math/transform.ts';
import { cameraTrack } from '../../playback/scene/shots.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { definePlayedEdit } from '../edit/define-played-edit.ts';
import { ofCamera } from '../edit/footprint.ts';
import { homeOf } from '../edit/key-home.ts';
import type { PlayedChannel } from '../edit/played.ts';
import type { Rekeying } from '../edit/rekeying.ts';
import { correctTrack } from './correct-track.ts';
import { boneValuesParam, morphValuesParam } from './pose-edits.ts';

export const spanParams = z.object({ range: rangeParam, fadeIn: frameParam, fadeOut: frameParam });

const poseParams = z.extend(spanParams, {
  actor: z.string(),
  /** Offsets, in each bone's parent's axes: see `offsetBetween`. */
  bones: z.optional(boneValuesParam),
  morphs: z.optional(morphValuesParam),
});

/** Adds an offset to every key in the range, fading in and out. */
export const correctPose = definePlayedEdit({
  id: 'pose.correct',
  label: 'Correct over a span',
  params: poseParams,
  plan(played, { bones = [], morphs = [], ...span }) {
    // An offset is the same on an additive layer as in the clip below it.
    const correcting = (channel: PlayedChannel, change: (values: Float32Array, weight: number) => void): Rekeying => {
      const home = homeOf(played, channel, span.range);
      return { home, reach: [span.range], change: () => correctTrack(home.track, span, change, home.fixedAxis) };
    };
    const ofBones = bones.map(({ bone, translation, rotation }) => {
      const rotates = rotation?.slice(0, 3).some((part) => part !== 0);
      return correcting({ kind: 'bone', index: bone }, (values, weight) => {
        translation?.forEach((offset, axis) => {
          if (offset !== 0) values[axis] = storableValue('bone', axis, values[axis] + offset * weight);
        });
        if (rotation && rotates)
          values.set(multiply(partOfRotation(rotation, weight), normalized(quatAt(values, 3))), 3);
      });
    });
    const ofMorphs = morphs.map(({ morph, weight: offset }) =>
      correcting({ kind: 'morph', index: morph }, (values, weight) => {
        values[0] = storableValue('morph', 0, values[0] + offset * weight);
      }),
    );
    return [...ofBones, ...ofMorphs];
  },
});

/** `offset` is by index in a camera key: target xyz, angles xyz, distance, field of view. */
export const correctCamera = defineEdit({
  id: 'camera.correct',
  label: 'Correct the camera over a span',
  params: z.extend(spanParams, { offset: z.readonly(z.array(z.optional(valueParam)).check(z.maxLength(8))) }),
  footprint: (_, { range }) => ofCamera(range),
  aim: (_, { range }) => range,
  run(state, { offset, ...span }) {
    const track = correctTrack(cameraTrack(state.project), span, (values, weight) => {
      offset.forEach((amount, index) => {
        if (amount) values[index] = storableValue('camera', index, values[index] + amount * weight);
      });
    });
    return { ...state, project: withTrack(state.project, SCENE_CLIP, track) };
  },
});
