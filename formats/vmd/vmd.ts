/**
 * Keys as columns. With `n` keys, every other column has `n` times its kind's stride (`KEY_LAYOUTS`).
 */
export interface KeyColumns {
  readonly frames: Uint32Array;
  readonly values: Float32Array;
  /** x1, y1, x2, y2 per channel, 0..127 in a valid file. Shapes the segment that ARRIVES at the key. */
  readonly curves: Uint8Array;
  readonly flags: Uint8Array;
}

export interface KeyLayout {
  readonly values: number;
  readonly curves: number;
  readonly flags: number;
}

export const KEY_LAYOUTS = {
  /** Translation xyz, quaternion xyzw. Curves: X, Y, Z, rotation. Flags: the two bytes of the physics switch. */
  bone: { values: 7, curves: 16, flags: 2 },
  /** Weight. */
  morph: { values: 1, curves: 0, flags: 0 },
  /**
   * Target xyz, angles xyz in radians, distance, field of view in whole degrees.
   * Curves: X, Y, Z, rotation, distance, field of view. Flag: not 0 means orthographic.
   */
  camera: { values: 8, curves: 24, flags: 1 },
  /** Colour rgb, then the direction in which the light travels. */
  light: { values: 6, curves: 0, flags: 0 },
  /** Stored distance. Flag: mode 0 (off), 1 or 2. */
  shadow: { values: 1, curves: 0, flags: 1 },
  /** Flag: not 0 means shown. */
  visibility: { values: 0, curves: 0, flags: 1 },
  /** Flag: not 0 means that the chain is solved. */
  ik: { values: 0, curves: 0, flags: 1 },
} as const satisfies Record<string, KeyLayout>;

/** x1, y1, x2, y2 of the straight curve that MMD gives a new key. */
export const STRAIGHT_CURVE = [20, 20, 107, 107] as const;

/** A bone key with these two flag bytes has physics switched off. Any other pair means on. */
export const PHYSICS_OFF = [0x63, 0x0f] as const;

/** Keys of many tracks, in file order. Key `i` belongs to `names[tracks[i]]`. */
export interface NamedKeyColumns extends KeyColumns {
  /** Raw bytes, up to the NUL. */
  readonly names: readonly Uint8Array[];
  readonly tracks: Uint32Array;
}

/** A visibility record, which also carries IK switches. */
export interface PropertyKey {
  readonly frame: number;
  readonly visible: number;
  readonly ik: readonly { readonly name: Uint8Array; readonly enabled: number }[];
}

/** A VMD as stored: file order, repeated keys and all. */
export interface Vmd {
  /** Raw bytes, up to the NUL. */
  readonly modelName: Uint8Array;
  readonly bones: NamedKeyColumns;
  readonly morphs: NamedKeyColumns;
  readonly camera: KeyColumns;
  readonly light: KeyColumns;
  readonly shadow: KeyColumns;
  readonly properties: readonly PropertyKey[];
}

export const NAME_BYTES = { bone: 15, morph: 15, ik: 20, model: 20 } as const;

/** MMD loads camera, light and shadow keys only from a file with this model name. */
export const CAMERA_MODEL_NAME = 'カメラ・照明';

/** Zeroed columns for `count` keys. */
export function allocateKeys(layout: KeyLayout, count: number): KeyColumns {
  return {
    frames: new Uint32Array(count),
    values: new Float32Array(count * layout.values),
    curves: new Uint8Array(count * layout.curves),
    flags: new Uint8Array(count * layout.flags),
  };
}

export function emptyVmd(modelName: Uint8Array = new Uint8Array(0)): Vmd {
  const unnamed = { names: [], tracks: new Uint32Array(0) };
  return {
    modelName,
    bones: { ...allocateKeys(KEY_LAYOUTS.bone, 0), ...unnamed },
    morphs: { ...allocateKeys(KEY_LAYOUTS.morph, 0), ...unnamed },
    camera: allocateKeys(KEY_LAYOUTS.camera, 0),
    light: allocateKeys(KEY_LAYOUTS.light, 0),
    shadow: allocateKeys(KEY_LAYOUTS.shadow, 0),
    properties: [],
  };
}
