import { memoize, memoizePair } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { isBlankFace, NO_FACE } from '../../document/face.ts';
import type { Actor } from '../../document/project.ts';
import { type FrameRange, type FrameRanges, touches, uniteRanges } from '../../document/ranges.ts';
import { type Singers, silenceOf } from '../../document/singers.ts';
import { playBlinks } from './blinks-player.ts';
import { playExpressions } from './expressions-player.ts';
import { type FacePart, spansOn } from './face-part.ts';
import { playLips } from './lips-player.ts';
import { playSilence } from './silence-player.ts';

/** An actor's `Face`, ready to be played on its model. */
export interface FacePlayer extends Pick<FacePart, 'apply'> {
  /** By morph, the frames that it may change. */
  readonly reach: ReadonlyMap<number, FrameRanges>;
  /** The part of `reach` that syllables, expression blocks and the row of singers decide. */
  readonly covered: ReadonlyMap<number, FrameRanges>;
  /** The part of `covered` in which others sing. */
  readonly muted: ReadonlyMap<number, FrameRanges>;
}

function reachOf(parts: readonly FacePart[]): Map<number, FrameRanges> {
  const lists = new Map<number, FrameRange[]>();
  for (const [morph, ranges] of parts.flatMap(({ reach }) => reach)) {
    const list = lists.get(morph) ?? [];
    if (ranges.length > 0) lists.set(morph, list);
    for (const range of ranges) list.push(range);
  }
  return new Map(Array.from(lists, ([morph, list]) => [morph, uniteRanges(list)]));
}

function createFacePlayer(model: Model, actor: Actor, silence: FrameRanges): FacePlayer | undefined {
  const { face = NO_FACE } = actor;
  const muting = playSilence(model, actor, silence);
  if (isBlankFace(face) && muting.reach.length === 0) return undefined;
  const [lips, expressions] = [playLips(model, actor, face.syllables), playExpressions(model, face, silence)];
  const blinks = playBlinks(model, face.blinks);
  const [keyed, unmuted] = [face.keyed, face.keyed.filter((span) => span.unmuted)].map((spans) =>
    spansOn(model, spans),
  );
  /** Plays a part on all morphs but those that were set by hand. */
  const play = (part: FacePart, spared: FacePart['reach'], frame: number, weights: Float32Array): void => {
    const kept = spared.filter(([, ranges]) => touches(ranges, frame)).map(([morph]) => [morph, weights[morph]]);
    part.apply(frame, weights);
    for (const [morph, weight] of kept) weights[morph] = weight;
  };
  return {
    reach: reachOf([lips, muting, expressions, blinks]),
    covered: reachOf([lips, muting, expressions]),
    muted: reachOf([muting]),
    apply(frame, weights) {
      play(lips, keyed, frame, weights);
      play(muting, unmuted, frame, weights);
      play(expressions, keyed, frame, weights);
      play(blinks, keyed, frame, weights);
    },
  };
}

const facePlayers = memoizePair((actor: Actor, model: Model) =>
  memoize((silence: FrameRanges) => createFacePlayer(model, actor, silence)),
);

/** Undefined if the actor has nothing but keys, and is never muted. */
export function facePlayerOf(scene: Singers, actor: Actor, model: Model): FacePlayer | undefined {
  return facePlayers(actor, model)(silenceOf(scene, actor.id));
}
