import type { Quat, Vec3 } from '../../../formats/vectors.ts';
import type { Key } from '../../document/columns.ts';
import { type Curve, EASE, frameOf } from './curves.ts';

interface KeyOptions {
  readonly offset?: Vec3;
  readonly curve?: Curve;
  /** The curve for height alone. */
  readonly rise?: Curve;
}

/** Bone keys being gathered. Each bone's must be given in order of time. */
export interface Score {
  readonly tracks: ReadonlyMap<string, readonly Key[]>;
  key(bone: string, beat: number, rotation: Quat, options?: KeyOptions): void;
}

export function createScore(): Score {
  const tracks = new Map<string, Key[]>();
  return {
    tracks,
    key(bone, beat, rotation, { offset = [0, 0, 0], curve = EASE, rise = curve } = {}) {
      const keys = tracks.get(bone) ?? [];
      tracks.set(bone, keys);
      const values = [...offset, ...rotation];
      const same = (key?: Key): boolean => values.every((value, index) => key?.values[index] === value);
      // A hold needs a key only at each end.
      if (same(keys.at(-1)) && same(keys.at(-2))) keys.pop();
      keys.push({ frame: frameOf(beat), values, curves: [...curve, ...rise, ...curve, ...curve] });
    },
  };
}
