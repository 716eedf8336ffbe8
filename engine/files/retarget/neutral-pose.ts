import { mat4d } from 'wgpu-matrix';
import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import type { Capture } from '../../../formats/capture/capture.ts';
import { DEGREE, median } from '../../math/numbers.ts';
import { inverse, multiply, swing } from '../../math/rotations.ts';
import { rotate } from '../../math/transform.ts';
import { cross, lengthOf, minus, scaled, unit, vec3Of, Y } from '../../math/vectors.ts';
import { rotationOfAxes, snapped } from './aim-rotations.ts';
import { transformOfMatrix, type Worlds, withAncestors } from './play-nodes.ts';
import { type Mapping, ROLE_SIDES, type Role, TRUNK } from './roles.ts';
import { Stance } from './stance.ts';

/** A joint whose usual direction is this near to one of its own axes was built along that axis. */
const ALONG_AXIS = Math.cos(25 * DEGREE);
/** A cosine. A shin that tilts more may be kneeling or lying, with its ankle low and its foot not flat. */
const UPRIGHT_SHIN = 0.85;

/** The median of a direction in a joint's own axes. */
function usualIn(role: Role, glances: readonly Stance[], directionOf: (stance: Stance) => Vec3): Vec3 {
  const directions = glances.map((stance) => rotate(inverse(stance.of(role).rotation), unit(directionOf(stance))));
  return unit(vec3Of((axis) => median(directions.map((each) => each[axis]))));
}

/** A joint's rotation when facing straight ahead, found from the body's median left and up in the joint's axes. */
function uprightRotation(role: Role, glances: readonly Stance[]): Quat | undefined {
  const [left, up] = [
    usualIn(role, glances, (stance) => stance.left),
    usualIn(role, glances, (stance) => minus(stance.middle('UpperArm'), stance.middle('UpperLeg'))),
  ].map((direction) => snapped(direction, ALONG_AXIS));
  return lengthOf(cross(left, up)) > 0.5 ? inverse(rotationOfAxes(left, up)) : undefined;
}

/** The frames on which a foot is flat: of those with an upright shin, the quarter with the lowest ankle. */
function flatFooted(side: (typeof ROLE_SIDES)[number], glances: readonly Stance[]): Stance[] {
  const upright = glances.filter((stance) => unit(stance.span(`${side}Foot`, `${side}LowerLeg`))[1] > UPRIGHT_SHIN);
  upright.sort((a, b) => a.at(`${side}Foot`)[1] - b.at(`${side}Foot`)[1]);
  return upright.slice(0, Math.ceil(upright.length / 4));
}

/**
 * Straightens the trunk, head and wrists of a frame that is used as a rest pose, and lays its feet flat. Their pose in
 * that frame would otherwise be subtracted from every other. `pose` and `glances`, which sample the whole motion, are
 * in MMD's space.
 */
export function neutralPose(capture: Capture, mapping: Mapping, pose: Worlds, glances: readonly Stance[]): Worlds {
  const worlds = new Map(pose);
  const chains = new Map(Array.from(pose.keys(), (node) => [node, new Set(withAncestors(capture, [node]))]));

  /** Rotates a joint about its own position, along with its descendants. */
  function correct(role: Role, correctionOf: (rotation: Quat) => Quat | undefined): void {
    const joint = mapping[role] ?? -1;
    const world = worlds.get(joint);
    if (!world) return;
    const { position, rotation } = transformOfMatrix(world);
    const correction = correctionOf(rotation);
    if (!correction) return;
    const about = mat4d.multiply(mat4d.translation([...position]), mat4d.fromQuat([...correction]));
    const fix = mat4d.translate(about, [...scaled(position, -1)]);
    for (const [node, matrix] of worlds) {
      // Correcting the hips must not move the legs.
      if (role === 'hips' ? node === joint : chains.get(node)?.has(joint))
        worlds.set(node, mat4d.multiply(fix, matrix));
    }
  }

  for (const role of TRUNK) {
    correct(role, (rotation) => {
      const upright = uprightRotation(role, glances);
      return upright && multiply(upright, inverse(rotation));
    });
  }
  const upright = new Stance(mapping, worlds, [...worlds.keys()]);
  for (const side of ROLE_SIDES) {
    const forearmOf = (stance: Stance): Vec3 => stance.span(`${side}LowerArm`, `${side}Hand`);
    correct(`${side}Hand`, (rotation) =>
      swing(rotate(rotation, snapped(usualIn(`${side}Hand`, glances, forearmOf), ALONG_AXIS)), forearmOf(upright)),
    );
    const flat = flatFooted(side, glances);
    for (const role of flat.length > 0 ? ([`${side}Foot`, `${side}Toes`] as const) : []) {
      const up = usualIn(role, flat, () => Y);
      correct(role, (rotation) => swing(rotate(rotation, up), Y));
    }
  }
  return worlds;
}
