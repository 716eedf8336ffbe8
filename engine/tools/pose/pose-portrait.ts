import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import type { VpdPose } from '../../../formats/vpd/vpd.ts';
import { putKeys } from '../../document/change-keys.ts';
import type { Clip } from '../../document/clip.ts';
import { columnsOf } from '../../document/columns.ts';
import type { CameraState } from '../../document/scene-state.ts';
import { emptyTrack, trackId } from '../../document/track.ts';
import { DEGREE } from '../../math/numbers.ts';
import { aboutAxis, multiply, NO_ROTATION, swing } from '../../math/rotations.ts';
import { rotate, transformAt } from '../../math/transform.ts';
import { add, between, boundsOf, distanceBetween, minus, ORIGIN, scaled, vec3At, Y } from '../../math/vectors.ts';
import { bodyOf } from '../../playback/body/body.ts';
import { proportionsOf } from '../../playback/body/proportions.ts';
import { createSolver } from '../../playback/sampling/motion.ts';
import type { Skeleton } from '../../playback/skeleton/skeleton.ts';
import { type HandRig, handRigs, type Side } from './hand-rig.ts';
import { bonesOfPosePart } from './pose-parts.ts';
import { isAtRest, skeletonWith, valueIn, wholePose } from './whole-pose.ts';

/** A pose and the camera for its thumbnail. */
export interface PosePortrait {
  readonly values: Skeleton;
  readonly camera: CameraState;
}

const FOV = 20;

/** A camera in front, whose square picture is `size` across at the target. */
function covering(target: Vec3, size: number): CameraState {
  const distance = -size / 2 / Math.tan((FOV / 2) * DEGREE);
  return { target, rotation: [0, 0, 0], distance, fov: FOV, orthographic: false };
}

function bodyPortrait(model: Model, values: Skeleton): PosePortrait {
  const [{ head, arms, legs }, { height }] = [bodyOf(model), proportionsOf(model)];
  const { pose } = createSolver(model)(values);
  const ends = [
    ...arms.flatMap(({ elbow, wrist }) => [elbow, wrist]),
    ...legs.flatMap(({ knee, ankle }) => [knee, ankle]),
  ];
  const points = (head < 0 ? [...model.bones.keys()] : ends.filter((bone) => bone >= 0)).map((bone) =>
    vec3At(pose.positions, bone * 3),
  );
  if (head >= 0) {
    const { position, rotation } = transformAt(pose, head);
    points.push(add(position, rotate(rotation, Y), 0.6 * Math.max(0, height - model.bones[head].position[1])));
  }
  const [low, high] = boundsOf(points.length > 0 ? points : [ORIGIN]);
  const [width, tallness] = minus(high, low);
  return { values, camera: covering(between(low, high), Math.max(width, tallness, height / 2) + 0.22 * height) };
}

/** The forearm is raised, with the palm to the front. The rest of the body is at rest, so that nothing hides the hand. */
function handPortrait(model: Model, whole: Skeleton, hand: Side, { wrist, axes, fingers }: HandRig): PosePortrait {
  const raised = swing(axes[0], Y);
  const [x, , z] = rotate(raised, add(axes[2], axes[1], 0.35));
  const rotation = multiply(aboutAxis(Y, Math.PI - Math.atan2(x, z)), raised);
  const { elbow } = bodyOf(model).arms[hand === 'left' ? 0 : 1];
  const origin = model.bones[wrist].position;
  const length = Math.max(...fingers.flatMap(({ points }) => points.map((point) => distanceBetween(point, origin))));
  const values = skeletonWith(model, [
    ...bonesOfPosePart(model, `${hand}Hand`).map((bone) => valueIn(whole.keyed, bone)),
    // The hand is drawn out of its sleeve, which may reach to the fingertips.
    { bone: wrist, translation: scaled(axes[0], length), rotation: NO_ROTATION },
    { bone: elbow < 0 ? wrist : elbow, translation: ORIGIN, rotation },
  ]);
  const place = vec3At(createSolver(model)(values).positions, wrist * 3);
  return { values, camera: covering(add(place, Y, length / 2), 1.3 * length) };
}

/** Shows the whole body, or one hand if the model has it. */
export function posePortrait(model: Model, pose: VpdPose, mirrored: boolean, hand?: Side): PosePortrait {
  const [values, rig] = [wholePose(model, pose, mirrored), hand && handRigs(model)[hand]];
  return hand && rig ? handPortrait(model, values, hand, rig) : bodyPortrait(model, values);
}

/** A clip with one of the poses on each frame. */
export function portraitClip(model: Model, portraits: readonly PosePortrait[]): Clip {
  const tracks = model.bones.flatMap(({ name }, bone) => {
    const posed = portraits.map(({ values }) => valueIn(values.keyed, bone));
    if (posed.every(isAtRest)) return [];
    const keys = posed.map(({ translation, rotation }, frame) => ({ frame, values: [...translation, ...rotation] }));
    return [[trackId('bone', name), putKeys(emptyTrack('bone', name), columnsOf('bone', keys))] as const];
  });
  return { name: '', tracks: new Map(tracks) };
}
