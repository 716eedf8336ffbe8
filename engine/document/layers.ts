import { type Clip, type ClipId, lastFrameOfClip } from './clip.ts';

/** A move along the floor, and a turn about the place where a strip starts. */
export interface StripPlace {
  readonly x: number;
  readonly z: number;
  /** Radians. */
  readonly yaw: number;
}

/** A clip laid in time. With `clip` alone it plays as a VMD does. */
export interface Strip {
  readonly clip: ClipId;
  /** The frame on which it starts. */
  readonly at?: number;
  /** The frames of the clip that make one loop. By default from 0 to its last key. */
  readonly from?: number;
  readonly to?: number;
  /** Frames of the clip that are left out of the first loop. */
  readonly skip?: number;
  /** Counted from `skip`, and may be fractional. */
  readonly loops?: number;
  readonly speed?: number;
  readonly reverse?: boolean;
  readonly mirror?: boolean;
  /** In frames. Where strips overlap, the overlap is the fade instead. */
  readonly fadeIn?: number;
  readonly fadeOut?: number;
  /** It keeps its last pose after its end, as strips of the bottom layer always do. */
  readonly holds?: boolean;
  /** Tracks that hold only rest values count as animated. */
  readonly keepsRest?: boolean;
  /** `auto` pins it if the clip travels. */
  readonly inPlace?: 'auto' | 'on';
  /** The root starts at its rest height, or at this height above the floor. */
  readonly height?: 'rest' | number;
  /** Each loop starts where the one before ended, and the first where the strip before has got to. */
  readonly continues?: boolean;
  /** Height is carried on too, as on stairs. */
  readonly climbs?: boolean;
  /** Its travel is derived from the planted foot. */
  readonly walks?: boolean;
  readonly place?: StripPlace;
}

export const MASK_PARTS = ['upper', 'lower', 'arms', 'fingers', 'face'] as const;
export type MaskPart = (typeof MASK_PARTS)[number];

/** A layer moves only these parts and these bones. */
export interface Mask {
  readonly parts: readonly MaskPart[];
  readonly bones: readonly string[];
}

export interface Layer {
  /** In the order of their starts. */
  readonly strips: readonly Strip[];
  readonly name?: string;
  /** Its keys are added to what is below. Otherwise they override it. */
  readonly adds?: boolean;
  /** An adding layer that Butai made for the keys that no strip can take. A switch that is off in it flips the one below. */
  readonly corrects?: boolean;
  /** 0 to 1. By default 1. */
  readonly weight?: number;
  readonly mute?: boolean;
  readonly solo?: boolean;
  readonly mask?: Mask;
}

/** A strip's timing with nothing left out. Its own time counts frames of the clip from the first loop's start. */
export interface StripTime {
  readonly at: number;
  /** The frame on which it ends, which may be fractional. */
  readonly end: number;
  readonly from: number;
  readonly to: number;
  readonly speed: number;
  /** Its own time at `at`, and at `end`. */
  readonly skip: number;
  readonly stop: number;
}

/** Without the dust of a division, so that a strip that ends on a frame is found to. */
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

/** Which loop an own time lies in. The strip's very end belongs to the loop that it ends. */
export function loopAt({ from, to, stop }: Pick<StripTime, 'from' | 'to' | 'stop'>, time: number): number {
  const period = to - from;
  return period === 0 ? 0 : Math.max(0, time >= stop ? Math.ceil(time / period) - 1 : Math.floor(time / period));
}

/** The frame of the clip that a strip shows on a frame of the project. */
export function clipFrameAt(strip: Strip, time: StripTime, frame: number): number {
  const own = ownTimeAt(time, frame);
  const into = own - loopAt(time, own) * (time.to - time.from);
  return strip.reverse ? time.to - into : time.from + into;
}

/** Whether the clip's keys lie on the project's frames, and move the bones that they name as they say. */
export function isInStep(strip: Strip): boolean {
  const { at = 0, from = 0, skip = 0, loops = 1, speed = 1 } = strip;
  const changed = strip.reverse || strip.mirror || strip.inPlace || strip.walks || strip.place || 'height' in strip;
  return at === from && skip === 0 && loops === 1 && speed === 1 && !changed && !(strip.continues && at > 0);
}

export function stripsOf(layers: readonly Layer[]): Strip[] {
  return layers.flatMap(({ strips }) => strips);
}

export function isHeard(layers: readonly Layer[], layer: Layer): boolean {
  const soloed = layer.solo || !layers.some(({ solo }) => solo);
  return soloed && !layer.mute && layer.weight !== 0 && layer.strips.length > 0;
}

/** The clip that the layers play exactly as it is stored, if that is all that they do. */
export function plainClipOf(layers: readonly Layer[]): ClipId | undefined {
  const [{ strips, adds, weight = 1, mask }] = layers;
  const [strip] = strips;
  const alone = layers.every((layer, index) => isHeard(layers, layer) === (index === 0)) && strips.length === 1;
  if (!alone || adds || weight !== 1 || mask) return undefined;
  return isInStep(strip) && !strip.at && strip.to === undefined && !strip.fadeIn && !strip.fadeOut
    ? strip.clip
    : undefined;
}
