import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import type { Key } from '../../document/columns.ts';
import type { Curve } from '../../math/curve.ts';
import { EASE, frameOf } from './curves.ts';

interface KeyOptions {
  readonly offset?: Vec3;
  readonly curve?: Curve;
  /** The curve for height alone. */
  readonly rise?: Curve;
}

/** Collects bone keys. Each bone's keys must be given in time order. */
export interface Score {
  readonly tracks: ReadonlyMap<string, readonly Key[]>;
  key(bone: string, beat: number, rotation: Quat, options?: KeyOptions): void;
}

function holds(key: Key, values: readonly number[]): boolean {
  return values.every((value, index) => key.values[index] === value);
}

export function createScore(): Score {
  const tracks = new Map<string, Key[]>();
  return {
    tracks,
    key(bone, beat, rotation, { offset = [0, 0, 0], curve = EASE, rise = curve } = {}) {
      const keys = tracks.get(bone) ?? [];
      tracks.set(bone, keys);
      const values = offset.concat(rotation);
      // A hold needs a key only at each end.
      if (keys.length > 1 && holds(keys[keys.length - 1], values) && holds(keys[keys.length - 2], values)) keys.pop();
      keys.push({ frame: frameOf(beat), values, curves: curve.concat(rise, curve, curve) });
    },
  };
}
