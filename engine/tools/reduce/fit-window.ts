import type { Model } from '../../../formats/pmx/model.ts';
import type { FrameRange } from '../../document/ranges.ts';
import { skeletonFor } from '../../playback/sampling/motion.ts';
import { type Influences, influencesOn } from '../../playback/skeleton/influences.ts';
import { coverOf, missOf, type Piece, playPiece, samplePiece, takeKeys } from './piece.ts';
import { createPoseCheck, type MotionOf, measureRegion, type PoseCheck, type Region } from './pose-check.ts';
import { fitSpan, refitAround } from './span.ts';

export interface Fitting {
  readonly model: Model;
  readonly motionOf: MotionOf;
  readonly tolerance: number;
  /** True if the old keys play the motion too, so that they stay unless the new keys are fewer. */
  readonly keepsFewer: boolean;
}

/** From round `tightenAll`, every track that can move a stray bone is tightened. From `keyAll`, each gets a key. */
const ROUNDS = { tightenAll: 6, keyAll: 10, most: 24 } as const;

function setBits(list: Uint8Array, bits: number): void {
  for (let at = 0; at < list.length; at++) list[at] |= bits;
}

const isFittedAt = ({ span }: Piece, frame: number): boolean => span.isFitted[frame - span.first] === 1;

/**
 * Returns a function that fits each piece separately, poses the model from the rounded keys, and refits more tightly
 * wherever a bone strays too far. Settled pieces are only posed. It returns the largest remaining distance.
 */
export function createWindowFitter(
  { model, motionOf, tolerance }: Fitting,
  fitted: Influences,
  regions: readonly Region[],
): (pieces: readonly Piece[]) => number {
  const [values, motion] = [skeletonFor(model), motionOf(fitted)];
  const squares = new Float64Array(model.bones.length);
  const influences: Influences[] = [];
  /** By the bits of their regions. */
  const checks: PoseCheck[] = [];
  const regionsIn = (bits: number): Region[] => regions.filter((_, region) => bits & (1 << region));

  /** Writes the error of each of the `due` regions at `at`. Returns the bits of those that are beyond the tolerance. */
  function measure(here: readonly Piece[], frame: number, due: number, errors: Float64Array, at: number): number {
    let moved = 0;
    for (let i = 0; i < here.length; i++) if (isFittedAt(here[i], frame)) moved |= here[i].regions & due;
    for (let region = 0; region < regions.length; region++) if (due & (1 << region)) errors[at + region] = 0;
    if (moved === 0) return 0;
    checks[moved] ??= createPoseCheck(model, motionOf, regionsIn(moved));
    const check = checks[moved];
    check.motion(frame, values);
    const wanted = check.solveWanted(values).positions;
    for (let i = 0; i < here.length; i++)
      if (here[i].regions & moved && isFittedAt(here[i], frame)) playPiece(here[i], frame, values);
    const played = check.solvePlayed(values).positions;
    let astray = 0;
    for (let region = 0; region < regions.length; region++) {
      if (!(moved & (1 << region))) continue;
      errors[at + region] = measureRegion(regions[region], wanted, played, squares);
      if (errors[at + region] > tolerance) astray |= 1 << region;
    }
    return astray;
  }

  /** Reduces the slack of the pieces that contribute most to the errors that `measure` found. */
  function tighten(here: readonly Piece[], frame: number, round: number, astray: number): Set<Piece> {
    const open = here.filter(
      (piece) =>
        piece.regions & astray &&
        !piece.settled &&
        isFittedAt(piece, frame) &&
        !piece.span.isKey[frame - piece.span.first],
    );
    const misses = new Map(open.map((piece) => [piece, missOf(piece, frame, values)]));
    const blamed = new Set<Piece>();
    const strays = regionsIn(astray).flatMap(({ bones }) => [
      ...bones.filter((bone) => squares[bone] > tolerance ** 2),
    ]);
    for (const bone of strays.sort((a, b) => squares[b] - squares[a])) {
      influences[bone] ??= influencesOn(model, [bone]);
      const { bones, morphs } = influences[bone];
      const causes = open.filter(({ span, index }) => (span.base.kind === 'morph' ? morphs : bones).has(index));
      if (round < ROUNDS.tightenAll && causes.some((piece) => blamed.has(piece))) continue;
      const most = Math.max(...causes.map((piece) => misses.get(piece) ?? 0));
      const fraction = round >= ROUNDS.keyAll ? 0 : Math.min(0.7, (0.8 * tolerance) / Math.sqrt(squares[bone]));
      for (const piece of causes) {
        const miss = misses.get(piece) ?? 0;
        if (blamed.has(piece) || miss <= (round < ROUNDS.tightenAll ? most * 0.6 : 0)) continue;
        piece.span.slack[frame - piece.span.first] = miss * fraction;
        blamed.add(piece);
      }
    }
    return blamed;
  }

  function sample(pieces: readonly Piece[], [first, last]: FrameRange): void {
    const cover = coverOf(pieces);
    for (let frame = first; frame <= last; frame++) {
      const here = cover(frame);
      if (here.length > 0) motion(frame, values);
      for (let i = 0; i < here.length; i++) samplePiece(here[i], frame, values);
    }
  }

  /** Measures the regions that are due on each frame from `first`. Returns the frames of each piece that must be refitted. */
  function review(
    pieces: readonly Piece[],
    first: number,
    due: Uint8Array,
    errors: Float64Array,
    round: number,
  ): Map<Piece, number[]> {
    const cover = coverOf(pieces);
    const tightened = new Map<Piece, number[]>();
    for (let at = 0; at < due.length; at++) {
      if (due[at] === 0) continue;
      const frame = first + at;
      const astray = measure(cover(frame), frame, due[at], errors, at * regions.length);
      due[at] = 0;
      if (astray === 0 || round === ROUNDS.most) continue;
      for (const piece of tighten(cover(frame), frame, round, astray)) {
        if (!tightened.has(piece)) tightened.set(piece, []);
        tightened.get(piece)?.push(frame - piece.span.first);
      }
    }
    return tightened;
  }

  return (pieces) => {
    const fresh = pieces.filter(({ settled }) => !settled);
    const first = fresh.reduce((least, { span }) => Math.min(least, span.first), fresh[0].span.first);
    const last = fresh.reduce((most, { span }) => Math.max(most, span.last), first);
    const due = new Uint8Array(last - first + 1);
    const errors = new Float64Array(due.length * regions.length);
    const take = (piece: Piece, changed: readonly FrameRange[] = []): void => {
      takeKeys(piece, model);
      for (const [from, to] of piece.settled || changed.length === 0 ? [[piece.span.first, piece.span.last]] : changed)
        setBits(due.subarray(from - first, to - first + 1), piece.regions);
    };
    sample(fresh, [first, last]);
    for (const piece of fresh) {
      fitSpan(piece.span);
      take(piece);
    }
    for (let round = 0; due.some(Boolean); round++)
      for (const [piece, frames] of review(pieces, first, due, errors, round))
        take(piece, refitAround(piece.span, frames));
    return errors.reduce((worst, error) => Math.max(worst, error), 0);
  };
}
