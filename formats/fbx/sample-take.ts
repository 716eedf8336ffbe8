import { FBX_TIME_UNIT } from '@babylonjs/loaders/FBX/interpreter/animationCurve.js';
import { zeroNonFinite } from '../binary/checks.ts';
import type { Channel } from '../capture/capture.ts';
import type { Joint } from './joints.ts';
import { handsScaleOn, type Placed, placeJoint, restOf, type Series, settled } from './place-joint.ts';
import { asRotation, propertyPlayers } from './play-property.ts';
import type { FbxScene } from './scene.ts';
import type { Take } from './takes.ts';

/** The joints that a take moves, parents first: those with keys, and those that are handed an animated scale. */
export function jointsMoved(scene: FbxScene, take: Take, byId: ReadonlyMap<number, Joint>): Joint[] {
  const keyed = [...take.sources.keys()].flatMap((id) => byId.get(id) ?? []);
  const scaled = new Set(
    keyed.filter(({ id }) => take.sources.get(id)?.some(({ property }) => property === 'Lcl Scaling')),
  );
  for (const joint of scaled) if (handsScaleOn(joint)) for (const child of joint.children) scaled.add(child);
  const moved = new Set([...keyed, ...scaled]);
  // Each joint of each take costs about as much to keep as the records of a few curves.
  scene.budget.addItems(moved.size * 20);
  return [...moved].sort((a, b) => a.index - b.index);
}

/** Samples a take at `times`, which are in seconds from its start. */
export function takeSampler(scene: FbxScene, take: Take, times: Float64Array) {
  const playerOf = propertyPlayers(scene, take);
  const [everyFrame, once] = [Float32Array.from(times), Float32Array.of(0)];
  // Rounded to ticks, a frame that is meant to lie on a key does so exactly.
  const instants = times.map((time) => Math.round((take.start + time) * FBX_TIME_UNIT) / FBX_TIME_UNIT);

  function sample(size: number, at: (seconds: number) => ArrayLike<number>): Series {
    const series = new Float32Array(times.length * size);
    instants.forEach((seconds, frame) => {
      series.set(at(seconds), frame * size);
    });
    return settled(series, size);
  }

  function channel(node: number, path: Channel['path'], size: number, values: Series): Channel {
    scene.nonFinite += zeroNonFinite(values);
    return { node, path, interpolation: 'LINEAR', times: values.length > size ? everyFrame : once, size, values };
  }

  return {
    /** `nodeOf` gives a joint's place among the capture's nodes. */
    joints(moved: readonly Joint[], rest: readonly Placed[], nodeOf: (joint: Joint) => number): Channel[] {
      const placed = new Map<Joint | undefined, Placed>();
      return moved.flatMap((joint) => {
        const { id, parent, transform } = joint;
        const still = restOf(joint);
        const moving = playerOf(id, 'Lcl Translation', transform.translation);
        const translation = moving ? sample(3, moving.at) : still.translation;
        const turning = playerOf(id, 'Lcl Rotation', transform.rotation, transform.rotationOrder);
        const rotation = turning ? sample(4, asRotation(turning, transform.rotationOrder)) : still.rotation;
        const scaling = playerOf(id, 'Lcl Scaling', transform.scale);
        const scale = scaling ? sample(3, scaling.at) : still.scale;
        const own = placeJoint(
          joint,
          { translation, rotation, scale },
          placed.get(parent) ?? rest[parent?.index ?? -1],
        );
        placed.set(joint, own);
        return [
          channel(nodeOf(joint), 'translation', 3, own.translation),
          channel(nodeOf(joint), 'rotation', 4, own.rotation),
          channel(nodeOf(joint), 'scale', 3, own.scale),
        ];
      });
    },

    blendShape(id: number, node: number): Channel[] {
      const player = playerOf(id, 'DeformPercent', [0, 0, 0]);
      return player
        ? [
            channel(
              node,
              'weights',
              1,
              sample(1, (seconds) => [player.at(seconds)[0] / 100]),
            ),
          ]
        : [];
    },
  };
}
