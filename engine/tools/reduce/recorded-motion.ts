import type { Model } from '../../../formats/pmx/model.ts';
import { type Motion, skeletonFor } from '../../playback/sampling/motion.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';

/** Enough for the trunk and limbs over ten minutes. */
const MOST_BYTES = 48e6;

/**
 * Returns a motion that writes only these bones, the IK switches and the visibility. It remembers them, so that
 * `motion` runs once for each whole frame up to `last`. A longer motion forgets its oldest frames.
 */
export function recordedMotion(model: Model, motion: Motion, changed: ReadonlySet<number>, last: number): Motion {
  const [bones, values] = [Int32Array.from(changed), skeletonFor(model, changed)];
  const [stride, count] = [bones.length * LOCAL_STRIDE + 1, model.bones.length];
  const frames = new Int32Array(Math.min(last + 1, Math.ceil(MOST_BYTES / (8 * stride + count)))).fill(-1);
  const [records, switches] = [new Float64Array(frames.length * stride), new Uint8Array(frames.length * count)];

  function record(frame: number, slot: number): void {
    motion(frame, values);
    let at = slot * stride;
    for (let i = 0; i < bones.length; i++)
      for (let part = 0; part < LOCAL_STRIDE; part++) records[at++] = values.keyed[bones[i] * LOCAL_STRIDE + part];
    records[at] = Number(values.pose.visible);
    switches.set(values.ikEnabled, slot * count);
    frames[slot] = frame;
  }

  return (frame, { keyed, ikEnabled, pose }) => {
    const slot = frame % frames.length;
    if (frames[slot] !== frame) record(frame, slot);
    let at = slot * stride;
    for (let i = 0; i < bones.length; i++)
      for (let part = 0; part < LOCAL_STRIDE; part++) keyed[bones[i] * LOCAL_STRIDE + part] = records[at++];
    pose.visible = records[at] === 1;
    ikEnabled.set(switches.subarray(slot * count, (slot + 1) * count));
  };
}
