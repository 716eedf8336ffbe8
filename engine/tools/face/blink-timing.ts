import type { Quat } from '../../../formats/base/vectors.ts';
import { FRAMES_PER_SECOND } from '../../document/project.ts';
import { type FrameRange, touches } from '../../document/ranges.ts';
import { countBelow, DEGREE, shorterArc } from '../../math/numbers.ts';
import { seededRandom } from '../../math/random.ts';
import { multiply, NO_ROTATION } from '../../math/rotations.ts';
import { quatAt, rotate } from '../../math/transform.ts';
import { ancestorsOf, bodyOf } from '../../playback/body/body.ts';
import { shotsOf } from '../../playback/scene/shots.ts';
import type { PlayedActor } from '../edit/played.ts';

/** Frames from a blink's start: the lids fall fast and rise slowly. */
export const Phase = { shut: 2, opening: 3, open: 7 } as const;
/** Frames of open eyes that a blink needs on either side. */
export const MARGIN = 6;

/** Pauses between blinks, as multiples of their mean. */
const [SHORTEST_PAUSE, LONGEST_PAUSE] = [0.3, 1.7];
/** How far a blink moves to meet a cue, as a multiple of the mean pause. */
const PULL = 0.3;
/** The speed, in radians a frame, from which a head's turn draws a blink. A cut draws like a turn twice as fast. */
const TURNING = 2.5 * DEGREE;

/** A frame on which a blink would start naturally. */
export interface BlinkCue {
  readonly frame: number;
  readonly pull: number;
}

/** The cuts in the range, and the moments at which the head turns fastest, in order. */
export function blinkCues({ project, model, sample }: PlayedActor, [first, last]: FrameRange): BlinkCue[] {
  const { head } = bodyOf(model);
  const chain = head < 0 ? [] : [head, ...ancestorsOf(model, head)];
  const headings = Array.from({ length: last - first + 1 }, (_, at) => {
    const turned = (below: Quat, index: number): Quat =>
      multiply(quatAt(sample({ kind: 'bone', index }, first + at).values, 3), below);
    const [x, , z] = rotate(chain.reduce(turned, NO_ROTATION), [0, 0, 1]);
    return Math.atan2(x, z);
  });
  const speeds = headings.map(
    (heading, at) => Math.abs(shorterArc((headings[at + 2] ?? heading) - (headings[at - 2] ?? heading))) / 4,
  );
  const turns = speeds.flatMap((speed, at) =>
    speed >= TURNING && speed > speeds[at - 1] && speed >= speeds[at + 1]
      ? { frame: first + at - Phase.shut, pull: Math.min(2, speed / TURNING) }
      : [],
  );
  const cuts = shotsOf(project)
    .slice(1)
    .map((shot) => ({ frame: shot.first - Phase.shut, pull: 2 }));
  return [...turns, ...cuts].sort((a, b) => a.frame - b.frame);
}

export interface BlinkTiming {
  readonly perMinute: number;
  readonly seed: number;
  readonly cues: readonly BlinkCue[];
  isFree(start: number): boolean;
  /** Whether the model already blinks on the frame. */
  isBlinking(frame: number): boolean;
}

/** The frames on which blinks start: at uneven intervals, drawn to the cues, wherever she has not just blinked. */
export function blinkStarts(
  [first, end]: FrameRange,
  { perMinute, seed, cues, isFree, isBlinking }: BlinkTiming,
): number[] {
  const random = seededRandom(seed);
  const mean = (60 * FRAMES_PER_SECOND) / perMinute;
  const spread = (LONGEST_PAUSE - SHORTEST_PAUSE) / 2;
  const shortest = Math.max(Phase.open + MARGIN, Math.round(mean * SHORTEST_PAUSE));
  const pause = (): number => Math.max(shortest, Math.round(mean * (SHORTEST_PAUSE + spread * (random() + random()))));
  // The blinks that she has count towards the rate, so only a gap longer than any pause gets another.
  const reach = Math.ceil((mean * LONGEST_PAUSE) / 2);
  const blinks: FrameRange[] = [];
  for (let frame = first; frame <= end; frame++) if (isBlinking(frame)) blinks.push([frame, frame]);
  const [starts, last]: [number[], number] = [[], end - Phase.open];
  const fits = (start: number): boolean =>
    start >= Math.max(first, (starts.at(-1) ?? -Infinity) + shortest) &&
    start <= last &&
    !touches(blinks, start - reach, start + reach) &&
    isFree(start);
  const cuesNear = (due: number): number[] => {
    const previous = starts.at(-1) ?? due;
    const [from, to] = [
      due - PULL * mean,
      Math.min(due + PULL * mean, Math.max(due, previous + LONGEST_PAUSE * mean)),
    ].map((frame) => countBelow(cues, (cue) => cue.frame, frame));
    const worth = ({ frame, pull }: BlinkCue): number => pull - Math.abs(frame - due) / (PULL * mean);
    return cues
      .slice(from, to)
      .sort((a, b) => worth(b) - worth(a))
      .map(({ frame }) => frame);
  };
  for (let due = first + (pause() >> 1); due <= last; ) {
    const start = [...cuesNear(due), due].find(fits);
    if (start !== undefined) starts.push(start);
    due = start === undefined ? due + (pause() >> 1) : start + pause();
  }
  // The random pauses may skip a short range entirely. It then gets one blink, as near to its middle as possible.
  const middle = (first + last) >> 1;
  for (let away = 0; starts.length === 0 && away <= reach && middle + away <= last; away++)
    starts.push(...[middle - away, middle + away].filter(fits).slice(0, 1));
  return starts;
}
