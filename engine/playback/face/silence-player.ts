import type { Model } from '../../../formats/pmx/model.ts';
import type { Actor, ActorId } from '../../document/project.ts';
import { type FrameRanges, subtractRanges, uniteRanges } from '../../document/ranges.ts';
import { type Singers, silenceOf } from '../../document/singers.ts';
import { bodyOf } from '../body/body.ts';
import { nameFinder } from '../skeleton/name-finder.ts';
import type { FacePart } from './face-part.ts';
import { mouthMorphs } from './mouth-shapes.ts';
import { HANDOVER, nearness } from './sung-ranges.ts';

/** Lip files key these whether or not a model has them. ワ and ▲ are left out, since they are mostly expressions. */
const VOWEL_NAMES = [...'あいうえお'].flatMap((vowel) => [vowel, `${vowel}２`, `${vowel}2`]);

/** The morphs that a dancer sings with. A model without a head, such as a stage, has none. */
function singingMorphs(model: Model, actor: Actor): number[] {
  if (bodyOf(model).head < 0) return [];
  const named = VOWEL_NAMES.map(nameFinder(model.morphs)).filter((morph) => morph >= 0);
  return [...new Set([...mouthMorphs(model, actor), ...named])];
}

/** Silent frames, and those beside them on which the mouth fades. */
function withFades(silence: FrameRanges): FrameRanges {
  return uniteRanges(silence.map(([first, last]) => [Math.max(0, first - HANDOVER), last + HANDOVER]));
}

/** The frames on which an actor's mouth may play differently under one row of singers than under another. */
export function changedSilence(old: Singers, now: Singers, actor: ActorId): FrameRanges {
  const [was, is] = [silenceOf(old, actor), silenceOf(now, actor)];
  return withFades(uniteRanges(subtractRanges(was, is), subtractRanges(is, was)));
}

/** Shuts the mouth while others sing. */
export function playSilence(model: Model, actor: Actor, silence: FrameRanges): FacePart {
  const [morphs, ranges] = [silence.length > 0 ? singingMorphs(model, actor) : [], withFades(silence)];
  return {
    reach: morphs.map((morph) => [morph, ranges]),
    apply(frame, weights) {
      const kept = 1 - nearness(silence, frame);
      for (let at = 0; kept < 1 && at < morphs.length; at++) weights[morphs[at]] *= kept;
    },
  };
}
