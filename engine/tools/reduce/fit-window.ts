import type { Model } from '../../../formats/pmx/model.ts';
import type { KeyColumns } from '../../../formats/vmd/vmd.ts';
import { withOnlyKeys } from '../../document/change-keys.ts';
import { keysIn } from '../../document/find-keys.ts';
import { type FrameRange, type FrameRanges, uniteRanges } from '../../document/ranges.ts';
import { createBoneSampler, sampleBone } from '../../playback/sampling/bone-sampler.ts';
import { createSolver, type Motion, skeletonFor } from '../../playback/sampling/motion.ts';
import { sampleValues } from '../../playback/sampling/sample-track.ts';
import { unitAxis } from '../../playback/skeleton/ik-chain.ts';
import { type Influences, influencesOn } from '../../playback/skeleton/influences.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';
import type { Skeleton } from '../../playback/skeleton/skeleton.ts';
import { fitSpan, type KeySpan, keysOfSpan, refitAround } from './span.ts';

/** A span of a bone or morph track, with its currently fitted keys. */
export interface Piece {
  readonly span: KeySpan;
  readonly index: number;
  keys: KeyColumns;
  /** Writes what the keys give at a frame. */
  play(frame: number, into: Skeleton): void;
  /** True once the piece's keys will not change again. */
  settled: boolean;
}

export interface Fitting {
  readonly model: Model;
  readonly motion: Motion;
  readonly tolerance: number;
  /** True if the old keys play the motion too, so that a span keeps them unless the new keys are fewer. */
  readonly keepsFewer: boolean;
}

/** From round `tightenAll`, every track that can move a stray bone is tightened. From `keyAll`, each gets a key. */
const ROUNDS = { tightenAll: 6, keyAll: 10, most: 24 } as const;

const weight = new Float64Array(1);

function takeKeys(piece: Piece, { model, keepsFewer }: Fitting): void {
  const { span, index } = piece;
  piece.keys = keysOfSpan(span);
  const old = keepsFewer ? keysIn(span.base, [[span.first, span.last]]) : undefined;
  if (old && old.frames.length <= piece.keys.frames.length) Object.assign(piece, { keys: old, settled: true });
  const track = withOnlyKeys(span.base, piece.keys);
  const sampler = track.kind === 'bone' && createBoneSampler(track, unitAxis(model.bones[index].fixedAxis));
  piece.play = (frame, into) => {
    if (sampler) return sampleBone(sampler, frame, into.keyed, index * LOCAL_STRIDE);
    sampleValues(track, frame, weight);
    into.pose.morphWeights[index] = weight[0];
  };
}

/** The error of this piece alone on a frame, in the same units as its slack. */
function missOf({ span, index }: Piece, frame: number, played: Skeleton): number {
  const here = (frame - span.first) * span.stride;
  if (span.base.kind === 'morph')
    return Math.abs(played.pose.morphWeights[index] - span.values[here]) * span.parts[0].reach;
  let [moved, apart, together] = [0, 0, 0];
  for (let i = 0; i < LOCAL_STRIDE; i++) {
    const [value, wanted] = [played.keyed[index * LOCAL_STRIDE + i], span.values[here + i]];
    if (i < 3) moved = Math.max(moved, Math.abs(value - wanted));
    else [apart, together] = [apart + (value - wanted) ** 2, together + (value + wanted) ** 2];
  }
  return Math.max(moved, 2 * Math.sqrt(Math.min(apart, together)) * span.parts[3].reach);
}

function* eachFrame(ranges: FrameRanges): Generator<number> {
  for (const [first, last] of ranges) for (let frame = first; frame <= last; frame++) yield frame;
}

/**
 * Returns a function that fits each piece separately, poses the model from the rounded keys, and refits more tightly
 * wherever a bone strays too far. Settled pieces are only posed. It returns the largest remaining distance.
 */
export function createWindowFitter(fitting: Fitting): (pieces: readonly Piece[]) => number {
  const { model, motion, tolerance } = fitting;
  const [values, solveWanted, solvePlayed] = [skeletonFor(model), createSolver(model), createSolver(model)];
  const distances = new Float64Array(model.bones.length);
  const influences: Influences[] = [];
  const at = (pieces: readonly Piece[], frame: number): Piece[] =>
    pieces.filter(({ span }) => span.first <= frame && frame <= span.last);

  function measure(here: readonly Piece[], frame: number): number {
    motion(frame, values);
    const wanted = solveWanted(values).positions;
    for (const piece of here) piece.play(frame, values);
    const played = solvePlayed(values).positions;
    let worst = 0;
    for (let bone = 0; bone < distances.length; bone++) {
      let squared = 0;
      for (let i = bone * 3; i < bone * 3 + 3; i++) squared += (played[i] - wanted[i]) ** 2;
      distances[bone] = Math.sqrt(squared);
      worst = Math.max(worst, distances[bone]);
    }
    return worst;
  }

  /** Reduces the slack of the pieces that contribute most to the errors that `measure` found. */
  function tighten(here: readonly Piece[], frame: number, round: number): Set<Piece> {
    const open = here.filter(({ settled, span }) => !settled && !span.isKey[frame - span.first]);
    const misses = new Map(open.map((piece) => [piece, missOf(piece, frame, values)]));
    const blamed = new Set<Piece>();
    const astray = [...distances.keys()].filter((bone) => distances[bone] > tolerance);
    for (const bone of astray.sort((a, b) => distances[b] - distances[a])) {
      influences[bone] ??= influencesOn(model, [bone]);
      const { bones, morphs } = influences[bone];
      const causes = open.filter(({ span, index }) => (span.base.kind === 'morph' ? morphs : bones).has(index));
      if (round < ROUNDS.tightenAll && causes.some((piece) => blamed.has(piece))) continue;
      const most = Math.max(...causes.map((piece) => misses.get(piece) ?? 0));
      const fraction = round >= ROUNDS.keyAll ? 0 : Math.min(0.7, (0.8 * tolerance) / distances[bone]);
      for (const piece of causes) {
        const miss = misses.get(piece) ?? 0;
        if (blamed.has(piece) || miss <= (round < ROUNDS.tightenAll ? most * 0.6 : 0)) continue;
        piece.span.slack[frame - piece.span.first] = miss * fraction;
        blamed.add(piece);
      }
    }
    return blamed;
  }

  return (pieces) => {
    const fresh = pieces.filter(({ settled }) => !settled);
    const rangeOf = ({ span }: Piece): FrameRange => [span.first, span.last];
    let unchecked = uniteRanges(fresh.map(rangeOf));
    for (const frame of eachFrame(unchecked)) {
      motion(frame, values);
      for (const { span, index } of at(fresh, frame)) {
        const source = span.base.kind === 'morph' ? values.pose.morphWeights : values.keyed;
        for (let i = 0; i < span.stride; i++)
          span.values[(frame - span.first) * span.stride + i] = source[index * span.stride + i];
      }
    }
    for (const piece of fresh) {
      fitSpan(piece.span);
      takeKeys(piece, fitting);
    }
    const errors = new Map<number, number>();
    for (let round = 0; unchecked.length > 0; round++) {
      const tightened = new Map<Piece, number[]>();
      for (const frame of eachFrame(unchecked)) {
        const here = at(pieces, frame);
        const error = measure(here, frame);
        errors.set(frame, error);
        if (error <= tolerance || round === ROUNDS.most) continue;
        for (const piece of tighten(here, frame, round)) {
          if (!tightened.has(piece)) tightened.set(piece, []);
          tightened.get(piece)?.push(frame - piece.span.first);
        }
      }
      const changed = [...tightened].flatMap(([piece, frames]) => {
        const ranges = refitAround(piece.span, frames);
        takeKeys(piece, fitting);
        return piece.settled ? [rangeOf(piece)] : ranges;
      });
      unchecked = uniteRanges(changed);
    }
    return [...errors.values()].reduce((worst, error) => Math.max(worst, error), 0);
  };
}
