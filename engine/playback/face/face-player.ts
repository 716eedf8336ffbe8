import { memoizePair } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { type Face, isBlankFace } from '../../document/face.ts';
import type { Actor } from '../../document/project.ts';
import { type FrameRange, type FrameRanges, touches, uniteRanges } from '../../document/ranges.ts';
import { playBlinks } from './blinks-player.ts';
import { playExpressions } from './expressions-player.ts';
import { type FacePart, spansOn } from './face-part.ts';
import { playLips } from './lips-player.ts';

/** An actor's `Face`, ready to be played on its model. */
export interface FacePlayer extends Pick<FacePart, 'apply'> {
  /** By morph, the frames that it may change. */
  readonly reach: ReadonlyMap<number, FrameRanges>;
  /** The part of `reach` that syllables and expression blocks decide. */
  readonly covered: ReadonlyMap<number, FrameRanges>;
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

function createFacePlayer(model: Model, actor: Actor, face: Face): FacePlayer {
  const blocks = [playLips(model, actor, face.syllables), playExpressions(model, face)];
  const parts = [...blocks, playBlinks(model, face.blinks)];
  const keyed = spansOn(model, face.keyed);
  return {
    reach: reachOf(parts),
    covered: reachOf(blocks),
    apply(frame, weights) {
      const kept = keyed.filter(([, ranges]) => touches(ranges, frame)).map(([morph]) => [morph, weights[morph]]);
      for (const part of parts) {
        part.apply(frame, weights);
        for (const [morph, weight] of kept) weights[morph] = weight;
      }
    },
  };
}

/** Undefined if the actor has nothing but keys. */
export const facePlayerOf = memoizePair((actor: Actor, model: Model): FacePlayer | undefined => {
  return actor.face && !isBlankFace(actor.face) ? createFacePlayer(model, actor, actor.face) : undefined;
});
