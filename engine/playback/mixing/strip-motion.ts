import type { Model } from '../../../formats/pmx/model.ts';
import type { Clip } from '../../document/clip.ts';
import { type Layer, loopAt, ownTimeAt, type Strip, type StripTime, timeOf } from '../../document/layers.ts';
import { shorterArc } from '../../math/numbers.ts';
import type { Motion } from '../sampling/motion.ts';
import { animatedBy, type Channels, masked, withSwitches } from './channels.ts';
import { composeGround, createGround, type Ground, groundBetween, repeatGround, UP } from './ground.ts';
import { mirrorClip } from './mirror-clip.ts';
import { passMotion, rootReader } from './pass.ts';
import { moveRoot, rootOf } from './root.ts';

/** A strip bound to a model, in scene frames. Outside its range it holds its first or last pose. */
export interface PlayedStrip {
  readonly strip: Strip;
  readonly time: StripTime;
  /** Already mirrored, if the strip is. */
  readonly clip: Clip;
  readonly channels: Channels;
  readonly motion: Motion;
  /** Whether the strip controls the root's position. */
  readonly hasRoot: boolean;
  /** Whether the strip's root settings move the root bones away from their keyed values. */
  readonly shiftsRoot: boolean;
  /** For a placed or continuing strip: the transform from the keyed root to the root of its first loop. */
  readonly start?: Ground;
  /** The yaw, in radians, that is added to the clip on a frame. */
  yawAt(frame: number): number;
}

export interface StripContext {
  readonly model: Model;
  readonly layer: Layer;
  readonly isBottom: boolean;
  /** The previous strip, from which this one may continue. */
  readonly before?: PlayedStrip;
}

/**
 * Dances often begin facing slightly away. In a crossfade, a yaw difference under this many radians is blended by the
 * fade instead of carried on, or the whole dance would face away from the audience.
 */
const STANCE = Math.PI / 4;

/** Loops `pass`. If `start` is given, it places the root on the first frame. */
function repeated(
  model: Model,
  pass: Motion,
  strip: Strip,
  time: StripTime,
  start?: (own: Ground) => Ground,
): Pick<PlayedStrip, 'motion' | 'yawAt' | 'start'> {
  const [root, period] = [rootOf(model), time.to - time.from];
  const [step, first, by] = [createGround(), createGround(), createGround()];
  const carries = strip.continues && time.stop > period;
  if (carries) {
    const rootAt = rootReader(model, pass, UP);
    groundBetween(step, rootAt(0), rootAt(period), UP);
    if (!strip.climbs) step[UP] = 0;
  }
  const firstLoop = loopAt(time, time.skip);
  const motion: Motion = (frame, into) => {
    const own = ownTimeAt(time, frame);
    const loop = loopAt(time, own);
    pass(own - loop * period, into);
    if (!start && (!carries || loop === firstLoop)) return;
    moveRoot(root, into, composeGround(by, first, repeatGround(by, step, loop - firstLoop, UP), UP), UP);
  };
  if (start) {
    const own = rootReader(model, motion, UP)(time.at);
    groundBetween(first, own, start(own), UP);
  }
  return {
    motion,
    start: start && first,
    yawAt: (frame) => first[3] + (loopAt(time, ownTimeAt(time, frame)) - firstLoop) * step[3],
  };
}

export function playStrip(strip: Strip, stored: Clip, { model, layer, isBottom, before }: StripContext): PlayedStrip {
  const clip = strip.mirror ? mirrorClip(stored, model) : stored;
  const time = timeOf(strip, clip);
  const { chain, goals } = rootOf(model);
  const own = animatedBy(model, clip, Boolean(strip.keepsRest) || (isBottom && !layer.adds));
  const asked = Boolean(strip.place || strip.walks);
  const hasRoot = !layer.adds && (isBottom || asked || own.bone.some((bone) => chain.includes(bone)));
  const range = [time.from, time.to] as const;
  const pass = passMotion(model, clip, range, hasRoot ? strip : { reverse: strip.reverse });

  const follows = strip.continues && before?.hasRoot ? rootReader(model, before.motion, UP)(time.at) : undefined;
  const start = (here: Ground): Ground => {
    const [{ x = 0, z = 0, yaw = 0 } = {}, base] = [strip.place, follows ?? here];
    const fades = follows && before && before.strip.clip !== strip.clip && before.time.end > time.at;
    const ownYaw = fades ? here[3] + before.yawAt(time.at) : base[3];
    const facing = Math.abs(shorterArc(ownYaw - base[3])) < STANCE ? ownYaw : base[3];
    return createGround(base[0] + x, strip.climbs ? base[1] : here[1], base[2] + z, facing + yaw);
  };
  const placed = hasRoot && (follows || strip.place) ? start : undefined;
  const played = repeated(model, pass, hasRoot ? strip : { clip: strip.clip }, time, placed);
  const movesRoot = hasRoot && (placed || asked || strip.inPlace || strip.continues || 'height' in strip);
  const moved = movesRoot ? { ...own, bone: [...new Set([...own.bone, ...chain, ...goals])] } : own;
  const channels = masked(model, layer.adds ? moved : withSwitches(model, moved), layer.mask);
  const shiftsRoot = hasRoot && Boolean(placed || asked || strip.inPlace || 'height' in strip);
  return { strip, time, clip, channels, hasRoot, shiftsRoot, ...played };
}
