import { mat4d } from 'wgpu-matrix';
import type { Animation, Capture } from '../../../formats/capture/capture.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import type { Track } from '../../document/track.ts';
import { rotate } from '../../math/transform.ts';
import { standardBone } from '../../playback/body/body.ts';
import { type Gaze, gazeAlong, rotationOfGaze } from '../../tools/pose/gaze.ts';
import { vrmGaze, withinEyeRange } from './faces.ts';
import { followArm } from './follow-arm.ts';
import { followLegs, legLengthOf } from './follow-legs.ts';
import { followTrunk, rotationOf } from './follow-trunk.ts';
import { denseTrack, Keyer } from './keyer.ts';
import { createPerformer, type Performer } from './performer.ts';
import { frameCountOf } from './play-nodes.ts';
import type { Mapping } from './roles.ts';

/** Eye tracks from a VRMA's gaze, or else from the performer's eye joints. Empty if the eyes never move. */
export function gazeTracks(capture: Capture, animation: Animation, model: Model, performer?: Performer): Track[] {
  const eye = (['leftEye', 'rightEye'] as const).find(
    (role) => performer?.reference.has(role) && performer.reference.has('head'),
  );
  const byJoint =
    performer &&
    eye &&
    ((frame: number): Gaze => {
      const stance = performer.at(frame);
      return withinEyeRange(
        gazeAlong(rotate(rotationOf(performer, stance, eye), [0, 0, -1]), rotationOf(performer, stance, 'head')),
      );
    });
  const gazeAt = vrmGaze(capture, animation) ?? byJoint;
  if (!gazeAt) return [];
  const values = new Float32Array(frameCountOf(animation) * 7);
  for (let at = 0; at < values.length; at += 7) values.set(rotationOfGaze(gazeAt(at / 7)), at + 3);
  if (!values.some((value, at) => at % 7 < 6 && Math.abs(value) > 1e-4)) return [];
  const single = ['左目', '右目'].filter((name) => standardBone(model, name) >= 0);
  const names = standardBone(model, '両目') < 0 && single.length > 0 ? single : ['両目'];
  return names.map((name) => denseTrack('bone', name, values));
}

export interface FollowedBody {
  readonly tracks: Track[];
  readonly matrix: Float64Array;
  readonly performer?: Performer;
}

/**
 * Keys on every frame that make a model with legs move like the capture's humanoid. `matrix` maps the rest of the
 * file's scene into the model's space.
 */
export function followBody(
  capture: Capture,
  animation: Animation,
  model: Model,
  { mapping, centre }: { readonly mapping: Mapping; readonly centre: boolean },
  progress: (fraction: number) => void,
): FollowedBody {
  const performer = createPerformer(capture, animation, mapping, legLengthOf(model) ?? 1);
  const { frameCount } = performer;
  const keyer = new Keyer(model, frameCount);
  const parts = [followTrunk(performer, model), followArm(performer, model, 0), followArm(performer, model, 1)];
  const legs = followLegs(performer, model, { centre, hasFloor: capture.isStandard });
  for (let frame = 0; frame < frameCount; frame++) {
    const stance = performer.at(frame);
    for (const follow of parts) follow(stance, keyer);
    legs.follow(frame, keyer);
    keyer.record(frame);
    progress(frame / frameCount);
  }
  return {
    tracks: keyer.tracks().concat(gazeTracks(capture, animation, model, performer)),
    matrix: mat4d.multiply(mat4d.translation([...legs.offset]), performer.matrix),
    performer,
  };
}
