import type { Model } from '../../../formats/pmx/model.ts';
import type { KeyColumns } from '../../../formats/vmd/vmd.ts';
import { withOnlyKeys } from '../../document/change-keys.ts';
import { keysIn } from '../../document/find-keys.ts';
import type { Track } from '../../document/track.ts';
import { type BoneSampler, createBoneSampler, sampleBone } from '../../playback/sampling/bone-sampler.ts';
import { sampleValues } from '../../playback/sampling/sample-track.ts';
import { unitAxis } from '../../playback/skeleton/ik-chain.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';
import type { Skeleton } from '../../playback/skeleton/skeleton.ts';
import { type KeySpan, keysOfSpan } from './span.ts';

/** A span of a bone or morph track, with its currently fitted keys. */
export interface Piece {
  readonly span: KeySpan;
  /** The index of the bone or morph. */
  readonly index: number;
  /** A bit for each region that it can move. */
  readonly regions: number;
  keys: KeyColumns;
  /** The same keys, to be played. A morph has no sampler. */
  track: Track;
  sampler: BoneSampler | undefined;
  /** True once the piece's keys will not change again. */
  settled: boolean;
}

export function createPiece(span: KeySpan, index: number, regions: number): Piece {
  return { span, index, regions, keys: span.known, track: span.base, sampler: undefined, settled: false };
}

/** Takes the span's present keys, or settles on its known ones if they are no more. */
export function takeKeys(piece: Piece, model: Model): void {
  const { span, index } = piece;
  piece.keys = keysOfSpan(span);
  if (span.known.frames.length > 0 && span.known.frames.length <= piece.keys.frames.length) {
    piece.keys = keysIn(span.base, [[span.first, span.last]]);
    piece.settled = true;
    span.isFitted.fill(0);
  }
  if (piece.settled || piece.regions === 0) return;
  piece.track = withOnlyKeys(span.base, piece.keys);
  if (span.base.kind === 'bone') piece.sampler = createBoneSampler(piece.track, unitAxis(model.bones[index].fixedAxis));
}

/** Copies the piece's wanted values on a frame into its span. */
export function samplePiece({ span, index }: Piece, frame: number, { keyed, pose }: Skeleton): void {
  const { values, stride, first } = span;
  if (stride === 1) values[frame - first] = pose.morphWeights[index];
  else for (let i = 0; i < stride; i++) values[(frame - first) * stride + i] = keyed[index * stride + i];
}

const weight = new Float64Array(1);

/** Writes what the piece's keys give at a frame. */
export function playPiece({ sampler, track, index }: Piece, frame: number, into: Skeleton): void {
  if (sampler) sampleBone(sampler, frame, into.keyed, index * LOCAL_STRIDE);
  else {
    sampleValues(track, frame, weight);
    into.pose.morphWeights[index] = weight[0];
  }
}

/** The error of this piece alone on a frame, in the same units as its slack. */
export function missOf({ span, index }: Piece, frame: number, played: Skeleton): number {
  const here = (frame - span.first) * span.stride;
  if (span.base.kind === 'morph')
    return Math.abs(played.pose.morphWeights[index] - span.values[here]) * span.parts[0].reach;
  let moved = 0;
  let apart = 0;
  let together = 0;
  for (let i = 0; i < LOCAL_STRIDE; i++) {
    const value = played.keyed[index * LOCAL_STRIDE + i];
    const wanted = span.values[here + i];
    if (i < 3) moved = Math.max(moved, Math.abs(value - wanted));
    else {
      apart += (value - wanted) ** 2;
      together += (value + wanted) ** 2;
    }
  }
  return Math.max(moved, 2 * Math.sqrt(Math.min(apart, together)) * span.parts[3].reach);
}

/** Returns a function that gives the pieces that cover a frame. It searches again only where one begins or ends. */
export function coverOf(pieces: readonly Piece[]): (frame: number) => readonly Piece[] {
  let here: Piece[] = [];
  let from = 0;
  let to = -1;
  return (frame) => {
    if (frame >= from && frame <= to) return here;
    here = [];
    from = frame;
    to = 2 ** 30 - 1;
    for (const piece of pieces) {
      const { first, last } = piece.span;
      if (last < frame) continue;
      if (first <= frame) here.push(piece);
      to = Math.min(to, first <= frame ? last : first - 1);
    }
    return here;
  };
}
