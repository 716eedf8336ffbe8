import { InputError } from '../../../formats/base/message.ts';
import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import type { Actor } from '../../document/project.ts';
import type { CameraState } from '../../document/scene-state.ts';
import { quatAt } from '../../math/transform.ts';
import { vec3At } from '../../math/vectors.ts';
import { cameraFrame } from '../../playback/sampling/camera-frame.ts';
import type { Evaluator } from '../../playback/scene/evaluator.ts';
import { say } from '../open/messages.ts';

/** The world position and rotation of every bone, in the model's order. */
export interface PoseSample {
  readonly frame: number;
  readonly positions: readonly Vec3[];
  readonly rotations: readonly Quat[];
}

/** Angles are in radians with the VMD's signs, and the field of view is in degrees. */
export interface CameraSample extends CameraState {
  readonly frame: number;
  readonly eye: Vec3;
  readonly up: Vec3;
}

export function samplePoseAt(evaluator: Evaluator, actor: Actor, frame: number): PoseSample {
  const pose = evaluator.pose(actor, Math.max(0, frame));
  if (!pose) throw new InputError(say('open.noModel'));
  const bones = { length: pose.positions.length / 3 };
  return {
    frame,
    positions: Array.from(bones, (_, bone) => vec3At(pose.positions, bone * 3)),
    rotations: Array.from(bones, (_, bone) => quatAt(pose.rotations, bone * 4)),
  };
}

export function sampleCameraAt(evaluator: Evaluator, frame: number): CameraSample {
  const camera = evaluator.camera(Math.max(0, frame));
  const { eye, up } = cameraFrame(camera);
  return { frame, ...camera, eye, up };
}
