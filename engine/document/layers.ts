import { type Clip, type ClipId, lastFrameOfClip } from './clip.ts';

/** An offset along the floor, and a rotation about the point where the strip starts. */
export interface StripPlace {
  readonly x: number;
  readonly z: number;
  /** Radians. */
  readonly yaw: number;
}

/** A clip placed on the timeline. With only `clip` set, it plays like a plain VMD. */
export interface Strip {
  readonly clip: ClipId;
  /** The scene frame on which the strip starts. */
  readonly at?: number;
  /** The frames of the clip that make one loop. By default from 0 to its last key. */
  readonly from?: number;
  readonly to?: number;
  /** Frames of the clip that are left out of the first loop. */
  readonly skip?: number;
  /** The number of loops, counted from `skip`. May be fractional. */
  readonly loops?: number;
  readonly speed?: number;
  readonly reverse?: boolean;
  readonly mirror?: boolean;
  /** In frames. Where two strips overlap, they crossfade over the overlap instead. */
  readonly fadeIn?: number;
  readonly fadeOut?: number;
  /** Keeps the last pose after the strip ends. Strips in the bottom layer always do. */
  readonly holds?: boolean;
  /** Tracks that hold only rest values still override the layers below. */
  readonly keepsRest?: boolean;
  /** Removes the root's horizontal travel. `auto` does so only if the clip travels. */
  readonly inPlace?: 'auto' | 'on';
  /** The root starts at its rest height, or at this height above the floor. */
  readonly height?: 'rest' | number;
  /** Each loop starts where the previous loop ended, and the first loop where the previous strip left the root. */
  readonly continues?: boolean;
  /** With `continues`, the root's height accumulates too, as on stairs. */
  readonly climbs?: boolean;
  /** Derives root travel from the planted foot, for a cycle that steps on the spot. */
  readonly walks?: boolean;
  readonly place?: StripPlace;
}

export const MASK_PARTS = ['upper', 'lower', 'arms', 'fingers', 'face'] as const;
export type MaskPart = (typeof MASK_PARTS)[number];

/** Limits a layer to these body parts and bones. */
export interface Mask {
  readonly parts: readonly MaskPart[];
  readonly bones: readonly string[];
}

/** The corrections that keep a follower's hands where they touch, and her arms out of her body, in one clip of her lead. */
export interface KeptContacts {
  readonly clip: ClipId;
  /** The keys of that clip's arms and trunk, as they were when the corrections were made. */
  readonly made: ClipId;
  /** The rotations to multiply her keys by. */
  readonly offsets: ClipId;
  /** Only in a timeline view: how many frames later than in those two clips the keys of `clip` lie. */
  readonly shift?: number;
}

/** A link to another dancer's dance, which is fitted to the follower's body as it plays. */
export interface Following {
  /** The id of the dancer whose dance it is. */
  readonly lead: string;
  /** In frames. */
  readonly delay?: number;
  readonly mirror?: boolean;
  /** True leaves out the lead's morphs, syllables and expressions. */
  readonly ownFace?: boolean;
  /** The hash of the body that the dance is for, unless it has been fitted to one. Absent for MMD's Miku. */
  readonly body?: string;
  /** They hold only while the follower has the model with the hash `model`. */
  readonly contacts?: { readonly model: string; readonly clips: readonly KeptContacts[] };
}

export interface Layer {
  /** Sorted by start frame. */
  readonly strips: readonly Strip[];
  readonly name?: string;
  /** An additive layer: its keys add to the layers below instead of overriding them. */
  readonly adds?: boolean;
  /** Marks the automatic additive layer for keys that no strip can take. Its off switches flip those below. */
  readonly corrects?: boolean;
  /** 0 to 1. By default 1. */
  readonly weight?: number;
  readonly mute?: boolean;
  readonly solo?: boolean;
  readonly mask?: Mask;
  /** A layer that follows has no strips. An actor has at most one. */
  readonly follows?: Following;
}

/** A strip's timing with defaults filled in. "Own time" counts clip frames from the start of the first loop. */
export interface StripTime {
  readonly at: number;
  /** The scene frame on which the strip ends. May be fractional. */
  readonly end: number;
  readonly from: number;
  readonly to: number;
  readonly speed: number;
  /** The strip's own time at `at` (`skip`) and at `end` (`stop`). */
  readonly skip: number;
  readonly stop: number;
}

/** Removes floating-point error, so that a strip that ends on a whole frame compares equal to that frame. */
const tidy = (value: number): number => (Math.abs(value - Math.round(value)) < 1e-6 ? Math.round(value) : value);

export function timeOf(strip: Strip, clip: Clip | undefined): StripTime {
  const { at = 0, from = 0, skip = 0, loops = 1, speed = 1 } = strip;
  const to = Math.max(from, strip.to ?? (clip ? lastFrameOfClip(clip) : 0));
  const played = (to - from) * loops;
  return { at, end: tidy(at + played / speed), from, to, speed, skip, stop: tidy(skip + played) };
}

export function ownTimeAt({ at, speed, skip, stop }: StripTime, frame: number): number {
  return Math.max(skip, Math.min(stop, tidy(skip + (frame - at) * speed)));
}

/** The index of the loop that contains an own time. The strip's last instant belongs to its last loop. */
export function loopAt({ from, to, stop }: Pick<StripTime, 'from' | 'to' | 'stop'>, time: number): number {
  const period = to - from;
  return period === 0 ? 0 : Math.max(0, time >= stop ? Math.ceil(time / period) - 1 : Math.floor(time / period));
}

/** The clip frame that a strip plays on a scene frame. */
export function clipFrameAt(strip: Strip, time: StripTime, frame: number): number {
  const own = ownTimeAt(time, frame);
  const into = own - loopAt(time, own) * (time.to - time.from);
  return strip.reverse ? time.to - into : time.from + into;
}

/** Whether the strip plays its clip unchanged: keys on their own frames, with no mirroring or root adjustment. */
export function isInStep(strip: Strip): boolean {
  const { at = 0, from = 0, skip = 0, loops = 1, speed = 1 } = strip;
  const changed = strip.reverse || strip.mirror || strip.inPlace || strip.walks || strip.place || 'height' in strip;
  return at === from && skip === 0 && loops === 1 && speed === 1 && !changed && !(strip.continues && at > 0);
}

export function stripsOf(layers: readonly Layer[]): Strip[] {
  return layers.flatMap(({ strips }) => strips);
}

export function isLayerActive(layers: readonly Layer[], layer: Layer): boolean {
  const soloed = layer.solo || !layers.some(({ solo }) => solo);
  return soloed && !layer.mute && layer.weight !== 0 && (layer.strips.length > 0 || layer.follows !== undefined);
}

/** The clip's id if the layers do nothing but play one clip exactly as stored, otherwise undefined. */
export function plainClipOf(layers: readonly Layer[]): ClipId | undefined {
  const [{ strips, adds, weight = 1, mask }] = layers;
  const [strip] = strips;
  const alone = layers.every((layer, index) => isLayerActive(layers, layer) === (index === 0)) && strips.length === 1;
  if (!alone || adds || weight !== 1 || mask) return undefined;
  return isInStep(strip) && !strip.at && strip.to === undefined && !strip.fadeIn && !strip.fadeOut
    ? strip.clip
    : undefined;
}
