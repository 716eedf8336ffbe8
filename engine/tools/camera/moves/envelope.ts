import { STRAIGHT_CURVE } from '../../../../formats/vmd/vmd.ts';
import type { CameraMove } from '../../../document/camera-moves.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import { type Curve, ease } from '../../../math/curve.ts';
import { countBelow, mix } from '../../../math/numbers.ts';
import { framesOf } from '../../../math/signals.ts';
import { beatFrames, framesPerBeatAt } from '../../music/beat-grid.ts';
import { EASING_CURVES } from './moves.ts';

/** The share of a move, from 0 to 1, on one frame of its shot, and the curve that arrives there. */
export interface Stop {
  readonly step: number;
  readonly share: number;
  readonly curve: Curve;
}

/** How a move plays over its shot. The stops are in order, from the first frame to the last. */
export type Envelope = readonly Stop[];

/** Frames that each half of a whip pan takes. It never takes more than half of a short shot. */
export const whipFrames = ([first, last]: FrameRange): number => Math.min(7, Math.ceil((last - first) / 2));

const [SPEEDING_UP, SLOWING_DOWN]: Curve[] = [
  [80, 0, 112, 64],
  [15, 63, 47, 127],
];
/** Frames that a punch-in takes to arrive on its beat, and the fewest between two that the eye can tell apart. */
const [ATTACK, SHORTEST_BEAT] = [3, 9];

const stop = (step: number, share: number, curve: Curve = STRAIGHT_CURVE): Stop => ({ step, share, curve });

function punches({ beats }: CameraMove, [first, last]: FrameRange): Stop[] {
  if (!beats) return [];
  const lengthAt = (frame: number): number => framesPerBeatAt({ ...beats, beatsPerBar: 1 }, frame);
  const every = Math.ceil(SHORTEST_BEAT / Math.min(...framesOf([first, last], lengthAt, SHORTEST_BEAT)));
  const grid = { ...beats, beatsPerBar: every };
  const steps = beatFrames(grid, [first - 1, last - ATTACK], 'bar').map((frame) => frame - first);
  return steps.flatMap((step, index) => {
    const next = Math.min(steps[index + 1] ?? Infinity, step + Math.floor(every * lengthAt(first + step)));
    const settled = Math.min(last - first, next - ATTACK - 1);
    const decay = stop(settled, 0, EASING_CURVES.out);
    // A cut on the beat is the punch itself.
    return step <= ATTACK ? [stop(0, 1), decay] : [stop(step - ATTACK, 0), stop(step, 1), decay];
  });
}

/** Two stops on neighbouring frames would be two such keys, between which MMD does not interpolate. */
function withoutNeighbours(stops: readonly Stop[]): Stop[] {
  return stops.flatMap((each, index) => {
    const [before, next] = [stops[index - 1], stops[index + 1]];
    if (before && next?.share === each.share && next.step - each.step <= 1) return [];
    return index > 1 && before.share === each.share && each.step - before.step <= 1
      ? { ...each, curve: before.curve }
      : each;
  });
}

export function envelopeOf(move: CameraMove, range: FrameRange): Envelope {
  const last = range[1] - range[0];
  const whip = whipFrames(range);
  const curve = EASING_CURVES[move.easing ?? 'inOut'];
  const between = (stops: readonly Stop[]): Stop[] => [
    ...(stops[0]?.step === 0 ? [] : [stop(0, 0)]),
    ...stops,
    ...(stops.at(-1)?.step === last ? [] : [stop(last, 0)]),
  ];
  if (move.move === 'dutch') return [stop(0, 1), stop(last, 1)];
  // Between two frames a move could only be a cut.
  if (last === 1) return [stop(0, 0), stop(last, 0)];
  if (move.move === 'reveal') return [stop(0, 1), stop(last, 0, curve)];
  if (move.move === 'whip') return between([stop(last - whip, 0), stop(last, 1, SPEEDING_UP)]);
  if (move.move === 'whipIn') return between([stop(0, 1), stop(whip, 0, SLOWING_DOWN)]);
  if (move.move === 'punch') return withoutNeighbours(between(punches(move, range)));
  return [stop(0, 0), stop(last, 1, curve)];
}

/** The two stops around a frame. A frame on a stop belongs to the segment that arrives there. */
export function segmentAt(envelope: Envelope, step: number): readonly [from: Stop, to: Stop] {
  const index = Math.max(
    1,
    countBelow(envelope, (each) => each.step, step),
  );
  return [envelope[index - 1], envelope[index]];
}

export function shareAt(envelope: Envelope, step: number): number {
  const [from, to] = segmentAt(envelope, step);
  return mix(from.share, to.share, ease(to.curve, 0, (step - from.step) / (to.step - from.step)));
}
