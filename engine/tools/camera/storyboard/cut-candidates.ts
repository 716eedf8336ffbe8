import { type FrameRange, touches, uniteRanges } from '../../../document/ranges.ts';
import { clamp, countBelow } from '../../../math/numbers.ts';
import { beatFrames, beatOfFrame, frameOfBeat } from '../../music/beat-grid.ts';
import { framesIn } from '../events/runs.ts';
import type { Cues } from './cues.ts';
import { type Activity, framesDoing } from './dancer-cues.ts';
import { levelOver } from './drive.ts';

/** A frame on which a shot may start. */
export interface CutCandidate {
  readonly frame: number;
  /** How weak the frame is in the music. It counts for more between long shots. */
  readonly weakness: number;
  /** How badly a cut there suits the dance. Negative if the dance invites one. */
  readonly cost: number;
  readonly startsPhrase: boolean;
}

const BARS_IN_PHRASE = 4;
/** The weakness of a phrase's start, a bar's start, a bar's middle, any other beat, a half beat, and an event. */
const WEAKNESS = { phrase: -0.35, bar: -0.1, middle: 0.15, beat: 0.25, half: 0.7, event: 1 } as const;
/** In frames. A dancer who spins for longer than this has to be cut on. */
const LONGEST_TURN = 240;
/** What it costs to cut through the middle of each activity. */
const INTERRUPTING: Readonly<Partial<Record<Activity, number>>> = { jump: 1, kick: 0.5, note: 0.6, hold: 0.3 };

/** How much stronger the two bars after a frame are than the two before. */
function driveRiseAt({ grid, drive }: Cues, frame: number): number {
  const reach = 2 * grid.beatsPerBar * grid.framesPerBeat;
  return levelOver(drive, frame, frame + reach) - levelOver(drive, frame - reach, frame);
}

/** Returns a function that counts the bars from a phrase's start to a beat. Phrases start anew with each passage. */
function phraseCounter(cues: Cues): (beat: number) => number {
  const { grid, drive, passages } = cues;
  // Before the first passage, phrases start where the drive changes most.
  const changes = Array.from({ length: BARS_IN_PHRASE }, (_, bar): number => (bar === 0 ? 0.05 : 0));
  for (const frame of beatFrames(grid, [0, drive.length - 1], 'bar')) {
    changes[Math.round(beatOfFrame(grid, frame) / grid.beatsPerBar) & (BARS_IN_PHRASE - 1)] +=
      driveRiseAt(cues, frame) ** 2;
  }
  const starts = passages
    .filter(({ range }) => range[0] > 0)
    .map(({ range }) => Math.round(beatOfFrame(grid, range[0])));
  const first = starts[0] ?? changes.indexOf(Math.max(...changes)) * grid.beatsPerBar;
  return (beat) => (beat - (starts[countBelow(starts, (start) => start, beat + 0.25) - 1] ?? first)) / grid.beatsPerBar;
}

function costAt(cues: Cues, frame: number): number {
  const { energy, breadth, dancers } = cues;
  const isThrough = (activity: Activity): boolean => framesDoing(dancers, activity, [frame - 3, frame + 2]) === 6;
  const interrupts = (Object.entries(INTERRUPTING) as [Activity, number][]).reduce(
    (sum, [activity, cost]) => sum + (isThrough(activity) ? cost : 0),
    0,
  );
  // A movement that runs through the cut hides it.
  const moving = levelOver(energy, frame - 2, frame + 3) / (levelOver(energy, frame - 30, frame + 30) + 0.05) - 1;
  const change = Math.abs(levelOver(breadth, frame, frame + 25) - levelOver(breadth, frame - 25, frame));
  return interrupts - 0.4 * clamp(moving, -0.6, 0.6) - change - 0.8 * Math.abs(driveRiseAt(cues, frame));
}

/** The beats, half beats and hits of a range, in order, except those in the middle of anyone's turn. */
export function cutCandidates(cues: Cues, [first, last]: FrameRange): CutCandidate[] {
  const { grid, dancers, hasBeats } = cues;
  const barOf = phraseCounter(cues);
  const weaknesses = new Map<number, number>();
  for (let half = Math.ceil(2 * beatOfFrame(grid, first - 0.5)); frameOfBeat(grid, half / 2) <= last; half++) {
    const bar = barOf(half / 2);
    const onBeat = bar % BARS_IN_PHRASE === 0 ? 'phrase' : bar % 1 === 0 ? 'bar' : bar % 0.5 === 0 ? 'middle' : 'beat';
    weaknesses.set(Math.round(frameOfBeat(grid, half / 2)), WEAKNESS[half % 2 === 0 ? onBeat : 'half']);
  }
  const events = dancers.flatMap((dancer) => dancer.events);
  // Beside a song, a cut that misses every half beat looks late, whatever the dancer does.
  for (const { kind, frame, strength } of hasBeats ? [] : events) {
    const isNew = [-2, -1, 0, 1, 2].every((away) => !weaknesses.has(frame + away));
    if (kind === 'hit' && isNew && frame >= first && frame <= last)
      weaknesses.set(frame, WEAKNESS.event - 0.5 * strength);
  }
  const turns = uniteRanges(
    events.flatMap(({ kind, range }): FrameRange[] => (kind === 'turn' ? [[range[0] + 1, range[1]]] : [])),
  ).filter((turn) => framesIn(turn) <= LONGEST_TURN);
  return Array.from(weaknesses)
    .filter(([frame]) => !touches(turns, frame))
    .sort(([a], [b]) => a - b)
    .map(([frame, weakness]) => ({
      frame,
      weakness,
      cost: costAt(cues, frame),
      startsPhrase: weakness === WEAKNESS.phrase,
    }));
}

/** The index of the first candidate at or after a frame. */
export function candidateFrom(candidates: readonly CutCandidate[], frame: number): number {
  return countBelow(candidates, (each) => each.frame, frame);
}

/** The strongest candidate within `reach` frames of a frame, where nearness counts too. */
export function candidateNear(candidates: readonly CutCandidate[], frame: number, reach: number): number | undefined {
  const near = candidates.slice(candidateFrom(candidates, frame - reach), candidateFrom(candidates, frame + reach + 1));
  const costOf = (each: CutCandidate): number => Math.abs(each.frame - frame) / 8 + 0.5 * each.weakness;
  return near.toSorted((a, b) => costOf(a) - costOf(b))[0]?.frame;
}
