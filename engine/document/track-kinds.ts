import { KEY_LAYOUTS, type KeyLayout } from '../../formats/vmd/vmd.ts';
import { clamp, DEGREES, FLOAT_MAX } from '../math/numbers.ts';
import { FOCUS_ON, USUAL_PULL } from './focus-keys.ts';
import { DEFAULT_CAMERA, DEFAULT_LIGHT, DEFAULT_SHADOW, FOV_RANGE } from './scene-state.ts';
import { type Channel, channelsOfFields, type FlagField, type ValueField } from './track-fields.ts';

/** The parts of the scene that have keys of their own. Each is an item in the scene list. */
export type SceneSubject = 'camera' | 'light' | 'gravity' | 'look';

/** Everything that differs between one kind of track and another. Its name is the text `track.<kind>`. */
export interface TrackKindDefinition {
  /** How many values, curve bytes and flags a key holds. */
  readonly layout: KeyLayout;
  /** The key that MMD keeps at frame 0 until another replaces it. */
  readonly rest: { readonly values: readonly number[]; readonly flags?: readonly number[] };
  /** How values get from one key to the next. Flags always step. */
  readonly interpolation: 'step' | 'linear' | 'bezier';
  readonly fields?: readonly ValueField[];
  readonly flags?: readonly FlagField[];
  /** The values that change sign when the key is mirrored left to right. */
  readonly mirrored?: readonly number[];
  /** The part of the scene that it belongs to. Absent for a track that an actor has. */
  readonly subject?: SceneSubject;
  /** The scene has a track of this kind for each of several names, and none until one is keyed. */
  readonly byName?: boolean;
  /** A key holds only to the end of its shot, so one that repeats an earlier key still changes something. */
  readonly endsWithShot?: boolean;
  /** The timeline shows its row even while it has no keys. */
  readonly alwaysListed?: boolean;
  /** Kinds of one group stay in step when frames are inserted or keys are pushed. MMD's I and K keys move `main`. */
  readonly group: 'main' | 'morphs' | 'surroundings';
  /** The part of a VMD export that holds it. Absent if a VMD has no place for it. */
  readonly vmd?: 'motion' | 'morphs' | 'camera';
}

const POSITION = { label: 'field.position', axes: 'XYZ', step: 0.05 } as const;
const ANGLE = { label: 'field.angle', axes: 'XYZ', scale: DEGREES, unit: '°', decimals: 1, step: 0.5 } as const;
const DIRECTION = { label: 'field.direction', axes: 'XYZ' } as const;

const DEFINITIONS = {
  bone: {
    layout: KEY_LAYOUTS.bone,
    rest: { values: [0, 0, 0, 0, 0, 0, 1] },
    interpolation: 'bezier',
    fields: [
      { ...POSITION, step: 0.02, curves: [0, 1, 2] },
      { ...ANGLE, curves: [3, 3, 3] },
    ],
    mirrored: [0, 4, 5],
    group: 'main',
    vmd: 'motion',
  },
  morph: {
    layout: KEY_LAYOUTS.morph,
    rest: { values: [0] },
    interpolation: 'linear',
    fields: [{ label: 'field.weight' }],
    group: 'morphs',
    vmd: 'morphs',
  },
  camera: {
    layout: KEY_LAYOUTS.camera,
    rest: {
      values: [...DEFAULT_CAMERA.target, ...DEFAULT_CAMERA.rotation, DEFAULT_CAMERA.distance, DEFAULT_CAMERA.fov],
    },
    interpolation: 'bezier',
    // MMD shows the X angle and the distance negated.
    fields: [
      { ...POSITION, label: 'field.target', curves: [0, 1, 2] },
      { ...ANGLE, scale: [-DEGREES, DEGREES, DEGREES], step: 0.25, curves: [3, 3, 3] },
      { label: 'field.distance', scale: -1, step: 0.1, curves: [4] },
      { label: 'field.fov', unit: '°', decimals: 0, step: 0.2, range: { ...FOV_RANGE, whole: true }, curves: [5] },
    ],
    flags: [{ label: 'field.projection', choices: ['field.perspective', 'field.orthographic'] }],
    mirrored: [0, 4, 5],
    subject: 'camera',
    alwaysListed: true,
    group: 'main',
    vmd: 'camera',
  },
  light: {
    layout: KEY_LAYOUTS.light,
    rest: { values: [...DEFAULT_LIGHT.color, ...DEFAULT_LIGHT.direction] },
    interpolation: 'linear',
    fields: [{ label: 'field.color', axes: 'RGB', scale: 255, decimals: 0 }, DIRECTION],
    mirrored: [3],
    subject: 'light',
    alwaysListed: true,
    group: 'surroundings',
    vmd: 'camera',
  },
  shadow: {
    layout: KEY_LAYOUTS.shadow,
    rest: { values: [DEFAULT_SHADOW.distance], flags: [DEFAULT_SHADOW.mode] },
    interpolation: 'step',
    fields: [{ label: 'field.shadowRange', scale: -100_000, offset: 10_000, decimals: 0, step: 5 }],
    flags: [{ label: 'field.shadowMode', choices: ['field.shadowOff', 'field.shadowMode1', 'field.shadowMode2'] }],
    subject: 'light',
    group: 'surroundings',
    vmd: 'camera',
  },
  visibility: {
    layout: KEY_LAYOUTS.visibility,
    rest: { values: [], flags: [1] },
    interpolation: 'step',
    group: 'main',
    vmd: 'motion',
  },
  ik: {
    layout: KEY_LAYOUTS.ik,
    rest: { values: [], flags: [1] },
    interpolation: 'step',
    group: 'main',
    vmd: 'motion',
  },
  accessory: {
    layout: { values: 8, curves: 0, flags: 2 },
    rest: { values: [0, 0, 0, 0, 0, 0, 1, 1], flags: [1, 1] },
    interpolation: 'linear',
    fields: [POSITION, { ...ANGLE, label: 'field.rotation' }, { label: 'field.scale' }, { label: 'field.opacity' }],
    flags: [{ label: 'field.shown' }, { label: 'field.castsShadow' }],
    mirrored: [0, 4, 5],
    group: 'main',
  },
  /** What a bone, the camera or an accessory follows from this key on: an index into `Project.outsideParents`, or -1. */
  parent: {
    layout: { values: 1, curves: 0, flags: 0 },
    rest: { values: [-1] },
    interpolation: 'step',
    group: 'main',
  },
  /** The values are those of MMD's gravity dialog, which calls the gusts "noise". */
  gravity: {
    layout: { values: 5, curves: 0, flags: 1 },
    rest: { values: [9.8, 0, -1, 0, 10], flags: [0] },
    interpolation: 'linear',
    fields: [
      { label: 'field.acceleration', step: 0.05, range: { min: -1000, max: 1000 } },
      DIRECTION,
      { label: 'field.gustStrength', decimals: 0, step: 0.1, range: { min: 0, max: 1000 } },
    ],
    flags: [{ label: 'field.gusts' }],
    mirrored: [1],
    subject: 'gravity',
    group: 'surroundings',
  },
  /** A pull of the focus: one of `FOCUS_ON` or a dancer's number, the distance, and the frames that the pull takes. */
  focus: {
    layout: { values: 3, curves: 0, flags: 0 },
    rest: { values: [FOCUS_ON.subject, 0, USUAL_PULL] },
    interpolation: 'step',
    endsWithShot: true,
    subject: 'look',
    group: 'surroundings',
  },
  /** What is added to the look's number that the track is named after. */
  look: {
    layout: { values: 1, curves: 0, flags: 0 },
    rest: { values: [0] },
    interpolation: 'linear',
    fields: [{ label: 'field.change' }],
    byName: true,
    subject: 'look',
    group: 'surroundings',
  },
  /** The same for one of its colours. */
  lookColor: {
    layout: { values: 3, curves: 0, flags: 0 },
    rest: { values: [0, 0, 0] },
    interpolation: 'linear',
    fields: [{ label: 'field.change', axes: 'RGB', scale: 255, decimals: 0 }],
    byName: true,
    subject: 'look',
    group: 'surroundings',
  },
} as const satisfies Record<string, TrackKindDefinition>;

export type TrackKind = keyof typeof DEFINITIONS;

export const TRACK_KINDS: Readonly<Record<TrackKind, TrackKindDefinition>> = DEFINITIONS;

export function kindsWhere(test: (definition: TrackKindDefinition) => unknown): TrackKind[] {
  return ALL_KINDS.filter((kind) => test(TRACK_KINDS[kind]));
}

/** One value for each kind, worked out once from its definition. */
export function byKind<T>(
  make: (definition: TrackKindDefinition, kind: TrackKind) => T,
): Readonly<Record<TrackKind, T>> {
  return Object.fromEntries(ALL_KINDS.map((kind) => [kind, make(TRACK_KINDS[kind], kind)])) as Record<TrackKind, T>;
}

export const ALL_KINDS = Object.keys(DEFINITIONS) as [TrackKind, ...TrackKind[]];

/** The kinds whose keys are each one record of a VMD. Visibility and IK keys share their records. */
export const VMD_RECORD_KINDS: readonly TrackKind[] = kindsWhere(({ fields, vmd }) => fields && vmd);

export const TRACK_LAYOUTS = byKind(({ layout }) => layout);

/** The index of the scale in an accessory's key, after its position and rotation. */
export const ACCESSORY_SCALE = 6;

export const TRACK_CHANNELS: Readonly<Record<TrackKind, readonly Channel[]>> = byKind(({ fields = [] }) =>
  channelsOfFields(fields),
);

const GROUPED_SUBJECTS = new Set<string | undefined>(
  kindsWhere(({ byName }) => byName).map((kind) => TRACK_KINDS[kind].subject),
);

/** Whether a subject has tracks by name. Then its rows form a group, and no one track stands for it. */
export function isGrouped(subject: string | undefined): boolean {
  return GROUPED_SUBJECTS.has(subject);
}

/** Whether a kind's values hold until the next key. */
export function holdsValues(kind: TrackKind): boolean {
  return TRACK_KINDS[kind].interpolation === 'step';
}

/** The nearest number that a key can store as its value at `index`. */
export function storableValue(kind: TrackKind, index: number, value: number): number {
  const { min, max, whole } = TRACK_CHANNELS[kind][index]?.field.range ?? { min: -FLOAT_MAX, max: FLOAT_MAX };
  return clamp(whole ? Math.round(value) : value, min, max);
}
