import { FRAMES_PER_SECOND } from '../../../engine/document/project.ts';
import type { FrameRange } from '../../../engine/document/ranges.ts';
import { beatOfFrame, type FrameGrid, frameOfBeat } from '../../../engine/tools/music/beat-grid.ts';
import { grainStart } from '../../../engine/tools/music/grains.ts';
import { heardTime, playClick, playFaded, playPiece, SourceGroup, speaker } from './speaker.ts';

/** Seconds between scheduling audio and its start, so that the beginning is not cut off. */
const LEAD = 0.03;
/** Seconds of audio queued ahead, so that playback survives a busy main thread. */
const AHEAD = 2;
/** Seconds between the overlapping grains that time-stretch the song when the speed is not 1. */
const HOP = 0.025;
const REFILL_MS = 250;

export interface AudioPlan {
  readonly buffer?: AudioBuffer;
  /** The frame on which the song starts. */
  readonly offset: number;
  readonly clicks?: FrameGrid;
  readonly range: FrameRange;
  readonly looping: boolean;
  readonly speed: number;
}

export interface SoundRun {
  /** The frame being heard. It keeps rising past the end of a loop instead of wrapping. */
  frame(): number;
  stop(): void;
}

/** Plays from frame `start`. Loop passes and metronome clicks are all timed from that start, so none can drift. */
export function startRun(
  { buffer, offset, clicks, range: [first, last], looping, speed }: AudioPlan,
  start: number,
): SoundRun {
  const { context } = speaker();
  const group = new SourceGroup(speaker());
  const began = context.currentTime + LEAD;
  const timeOf = (frame: number): number => began + (frame - start) / (FRAMES_PER_SECOND * speed);
  const frameAt = (time: number): number => start + (time - began) * FRAMES_PER_SECOND * speed;
  const length = last - first;
  // The unwrapped frame up to which audio is queued, and the loop pass that it lies in.
  let [queued, pass] = [start, looping && length > 0 ? Math.max(0, Math.floor((start - first) / length)) : 0];

  let grain = { count: 0, from: -1 };

  function queueGrains(song: AudioBuffer): void {
    const samples = song.getChannelData(0);
    grain.count = Math.max(grain.count, Math.ceil((context.currentTime - began) / HOP));
    for (let when = began + grain.count * HOP; when < context.currentTime + AHEAD; when += HOP) {
      const middle = frameAt(when + HOP);
      if (middle >= last && !(looping && length > 0)) return;
      const wanted =
        ((middle < last ? middle : first + ((middle - first) % length)) - offset) / FRAMES_PER_SECOND - HOP;
      const from = grain.from >= 0 ? grainStart(samples, song.sampleRate, wanted, grain.from + HOP) : wanted;
      group.add(playFaded(group.input, { buffer: song, when, from, to: from + 2 * HOP }));
      grain = { count: grain.count + 1, from };
    }
  }

  function refill(): void {
    speaker();
    if (buffer && speed !== 1) queueGrains(buffer);
    const horizon = frameAt(context.currentTime + AHEAD);
    while (queued < Math.min(horizon, last + pass * length)) {
      const shift = pass * length;
      const [from, to] = [queued - shift, Math.min(horizon - shift, last)];
      if (buffer && speed === 1 && (queued === start || queued === first + shift)) {
        const [a, b] = [from, last].map((frame) => (frame - offset) / FRAMES_PER_SECOND);
        group.add(playPiece(group.input, { buffer, when: timeOf(queued), from: a, to: b }));
      }
      if (clicks) {
        for (let beat = Math.ceil(beatOfFrame(clicks, from)); beat < beatOfFrame(clicks, to); beat++) {
          const when = timeOf(frameOfBeat(clicks, beat) + shift);
          if (when >= context.currentTime) group.add(playClick(group.input, when, beat % clicks.beatsPerBar === 0));
        }
      }
      queued = to === last ? last + shift : horizon;
      if (to === last && looping) pass++;
    }
  }

  refill();
  const timer = setInterval(refill, REFILL_MS);
  let heard = start;
  return {
    frame() {
      heard = Math.max(heard, frameAt(heardTime(context)));
      return heard;
    },
    stop() {
      clearInterval(timer);
      group.end();
    },
  };
}
