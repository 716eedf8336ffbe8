import { create } from 'zustand';
import { FRAMES_PER_SECOND } from '../../../engine/document/project.ts';
import type { FrameRange } from '../../../engine/document/ranges.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import { useEditor } from './editor.ts';

/** How often React is given the frame during playback. Canvases subscribe to the clock itself. */
const REACT_INTERVAL_MS = 200;

export interface Playback {
  /** A whole frame. It lags while playing. */
  readonly frame: number;
  readonly playing: boolean;
  readonly looping: boolean;
  /** The loop range. If undefined, the whole scene loops. */
  readonly range?: FrameRange;
  readonly speed: number;
}

export const usePlayback = create<Playback>(() => ({ frame: 0, playing: false, looping: false, speed: 1 }));

const listeners = new Set<() => void>();
const seekListeners = new Set<() => void>();
let timekeeper: (() => number) | undefined;
let frame = 0;
let lastTick = 0;
let lastReport = 0;
let request = 0;

function moveTo(next: number, report: boolean): void {
  frame = next;
  if (report) usePlayback.setState({ frame: Math.floor(next) });
  for (const listener of listeners) listener();
}

/** What plays: the range while looping, otherwise everything. */
export function playedRange(): FrameRange {
  const { looping, range } = usePlayback.getState();
  return looping && range ? range : [0, useEditor.getState().lastFrame];
}

/** The frame that playback has reached, before clamping to the end or wrapping round a loop. */
function reached(now: number): number {
  return timekeeper?.() ?? frame + ((now - lastTick) / 1000) * FRAMES_PER_SECOND * usePlayback.getState().speed;
}

function looped(next: number): number {
  const [first, last] = playedRange();
  if (next < last) return next;
  return usePlayback.getState().looping && last > first ? first + ((next - first) % (last - first)) : last;
}

/** Follows the audio clock or the wall clock, so that slow rendering skips frames instead of slowing the dance. */
function tick(): void {
  const now = performance.now();
  const { looping } = usePlayback.getState();
  const [first, last] = playedRange();
  const next = reached(now);
  lastTick = now;
  if (next >= last && !(looping && last > first)) {
    frame = last;
    clock.pause();
    return;
  }
  const report = now - lastReport > REACT_INTERVAL_MS;
  if (report) lastReport = now;
  request = requestAnimationFrame(tick);
  moveTo(looped(next), report);
}

/** The playhead, outside React and outside the history. */
export const clock = {
  /** Fractional while playing. */
  get frame(): number {
    return frame;
  },
  subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
  /** The frame at this instant. `frame`, by contrast, is the one last drawn. */
  now(): number {
    return usePlayback.getState().playing ? looped(reached(performance.now())) : frame;
  },
  /** Calls `listener` on each seek, but not as playback advances. */
  onSeek(listener: () => void): void {
    seekListeners.add(listener);
  },
  /** Drives playback from `source`, the unwrapped frame being heard. Undefined goes back to the wall clock. */
  keepTimeBy(source: (() => number) | undefined): void {
    timekeeper = source;
    lastTick = performance.now();
  },
  seek(to: number): void {
    moveTo(Math.max(0, Math.min(LIMITS.frame, Math.round(to))), true);
    for (const listener of seekListeners) listener();
  },
  play(): void {
    if (usePlayback.getState().playing) return;
    const [first, last] = playedRange();
    if (frame < first || frame >= last) clock.seek(first);
    usePlayback.setState({ playing: true });
    lastTick = performance.now();
    request = requestAnimationFrame(tick);
  },
  /** Stops on a whole frame, and returns it. */
  pause(): number {
    if (!usePlayback.getState().playing) return frame;
    cancelAnimationFrame(request);
    // Slow rendering lags behind the audio, and the user means to stop on what they hear.
    if (timekeeper) frame = clock.now();
    usePlayback.setState({ playing: false });
    moveTo(Math.floor(frame), true);
    return frame;
  },
};
