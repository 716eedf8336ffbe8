import type { Model } from '../../../formats/pmx/model.ts';
import { type Clip, lastFrameOfClip, mapTracks } from '../../document/clip.ts';
import { keyedRanges } from '../../document/keyed-ranges.ts';
import { standInModel } from '../../playback/body/stand-in.ts';
import { legScale } from '../../playback/fitting/fit-feet.ts';
import { armGap, foldedBones } from '../../playback/fitting/fit-joints.ts';
import { fittedMotion } from '../../playback/fitting/fitted-motion.ts';
import { firstMove } from '../../playback/sampling/first-move.ts';
import { clipMotion } from '../../playback/sampling/motion.ts';
import { bindClip } from '../../playback/skeleton/bind.ts';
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

/** Retargets a motion made for `source` to `target`. The default source has the proportions of MMD's Miku. */
export function fitMotion(
  clip: Clip,
  target: Model,
  source: Model = standInModel(),
  { contacts = true, progress }: FitOptions = {},
): FittedMotion {
  const [lacking, theirs, own] = [new Set(foldedBones(source, target)), bindClip(clip, source), bindClip(clip, target)];
  const folded: string[] = [];
  const guess = mapTracks(clip, (track, id) => {
    if (track.kind !== 'bone' || own.has(id) || !lacking.has(theirs.get(id) ?? -1)) return track;
    if (firstMove(track) !== undefined) folded.push(track.name);
    return undefined;
  });
  const motion = fittedMotion(source, clipMotion(source, clip), target, clipMotion(target, clip));
  const scale = legScale(source, target);
  const [last, keyed, done] = [lastFrameOfClip(clip), keyedRanges(clip), contacts ? CONTACTS_WORK : 0];
  const corrections = contacts
    ? correctArms({
        ...{ model: target, motion, last, ranges: armRanges(clip, target) },
        source: sourceOfMotion(source, clipMotion(source, clip), scale),
        progress: (fraction) => progress?.(fraction * done),
      })
    : [];
  const fitted = bakeMotion({
    ...{ model: target, motion: correctedMotion(motion, corrections), last, guess, keyed },
    progress: (fraction) => progress?.(done + fraction * (1 - done)),
  });
  return { ...fitted, scale, armLift: armGap(source, target), folded };
}
