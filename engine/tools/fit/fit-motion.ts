import type { Model } from '../../../formats/pmx/model.ts';
import { putKeys } from '../../document/change-keys.ts';
import { type Clip, lastFrameOfClip, mapTracks } from '../../document/clip.ts';
import { keysIn } from '../../document/find-keys.ts';
import { keyedRanges } from '../../document/keyed-ranges.ts';
import { standInModel } from '../../playback/body/stand-in.ts';
import { legScale } from '../../playback/fitting/fit-feet.ts';
import { armGap, createKeyFitter, foldedBones } from '../../playback/fitting/fit-joints.ts';
import { fittedBones, fittedMotion } from '../../playback/fitting/fitted-motion.ts';
import { firstMove } from '../../playback/sampling/first-move.ts';
import { clipMotion, type Motion, tracksFor } from '../../playback/sampling/motion.ts';
import { bindClip } from '../../playback/skeleton/bind.ts';
import { influencesOn } from '../../playback/skeleton/influences.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';
import { sourceOfMotion } from '../contacts/arm-frames.ts';
import { armRanges } from '../contacts/arm-ranges.ts';
import { correctArms } from '../contacts/correct-arms.ts';
import { correctedMotion } from '../contacts/correction.ts';
import { bakeMotion } from '../reduce/bake-motion.ts';
import type { Fitted, Progress } from '../reduce/refit.ts';

export interface FittedMotion extends Fitted {
  readonly scale: number;
  /** Radians by which the arms were raised. */
  readonly armLift: number;
  /** The animated bones whose keys were merged into other bones. */
  readonly folded: readonly string[];
}

export interface FitOptions {
  /** Keeps what the hands touch, and keeps the arms out of the body. On by default. */
  readonly contacts?: boolean;
  readonly progress?: Progress;
}

/** The fraction of the progress that keeping contacts takes. */
const CONTACTS_WORK = 0.4;

/** Fits the keys of all but the `baked` bones one by one. Fingers and the like need no more than that. */
function withFittedKeys(clip: Clip, source: Model, target: Model, baked: ReadonlySet<number>): Clip {
  const [binding, fitKey] = [bindClip(clip, target), createKeyFitter(source, target, legScale(source, target))];
  return mapTracks(clip, (track, id) => {
    const bone = binding.get(id);
    if (track.kind !== 'bone' || bone === undefined || baked.has(bone)) return track;
    const keys = keysIn(track);
    const values = new Float64Array(keys.values);
    for (let at = 0; at < values.length; at += LOCAL_STRIDE) fitKey(bone, values, at);
    keys.values.set(values);
    return putKeys(track, keys);
  });
}

/** Retargets a motion made for `source` to `target`. The default source has the proportions of MMD's Miku. */
export function fitMotion(
  clip: Clip,
  target: Model,
  source: Model = standInModel(),
  { contacts = true, progress }: FitOptions = {},
): FittedMotion {
  const [lacking, theirs, own] = [new Set(foldedBones(source, target)), bindClip(clip, source), bindClip(clip, target)];
  const folded: string[] = [];
  const kept = mapTracks(clip, (track, id) => {
    if (track.kind !== 'bone' || own.has(id) || !lacking.has(theirs.get(id) ?? -1)) return track;
    if (firstMove(track) !== undefined) folded.push(track.name);
    return undefined;
  });
  const scale = legScale(source, target);
  const [last, keyed, done] = [lastFrameOfClip(clip), keyedRanges(clip), contacts ? CONTACTS_WORK : 0];
  const { read, changed: trunk } = fittedBones(source, target);
  const fitting = (keys: Clip): Motion =>
    fittedMotion(source, clipMotion(source, tracksFor(source, clip, read)), target, clipMotion(target, keys));
  const corrections = contacts
    ? correctArms({
        ...{ model: target, motion: fitting(clip), last, ranges: armRanges(clip, target) },
        source: sourceOfMotion(source, clipMotion(source, clip), scale),
        progress: (fraction) => progress?.(fraction * done),
      })
    : [];
  const changed = influencesOn(target, [...trunk.bones, ...corrections.flatMap(({ bones }) => bones)]);
  const motion = correctedMotion(fitting(tracksFor(target, clip, changed)), corrections);
  const guess = withFittedKeys(kept, source, target, changed.bones);
  const fitted = bakeMotion({
    ...{ model: target, motion, last, guess, keyed, changed: changed.bones },
    progress: (fraction) => progress?.(done + fraction * (1 - done)),
  });
  return { ...fitted, scale, armLift: armGap(source, target), folded };
}
