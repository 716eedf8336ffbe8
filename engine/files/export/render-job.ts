import { FRAMES_PER_SECOND } from '../../document/project.ts';
import type { FrameRange } from '../../document/ranges.ts';

export const VIDEO_RATES = [24, 30, 60] as const;
export const RENDER_FORMATS = ['mp4', 'webm', 'png'] as const;
export type RenderFormat = (typeof RENDER_FORMATS)[number];

/** The longest side of a video, and of a supersampled picture. */
export const MAX_VIDEO_SIDE = 4096;

export interface PictureOptions {
  /** The project's own when absent. */
  readonly size?: { readonly width: number; readonly height: number };
  readonly transparent: boolean;
  readonly shadows: boolean;
  readonly physics: boolean;
  /** Draws at twice the size each way, and scales down. */
  readonly supersample: boolean;
}

export interface SequenceOptions extends PictureOptions {
  readonly format: RenderFormat;
  /** Everything when absent. */
  readonly range?: FrameRange;
  readonly fps: number;
  /** Leaves the song out of a video. */
  readonly silent?: boolean;
}

/** What `butai render` asks of a hidden page: one picture if it gives a frame, otherwise a sequence. */
export interface RenderJob extends SequenceOptions {
  readonly frame?: number;
  readonly entries: readonly string[];
  /** The editor's setting, which a hidden page does not load. */
  readonly keptMappings?: unknown;
}

/**
 * The pictures that a range takes at a rate, numbered from the project's start. Each frame of the range lasts its whole
 * thirtieth of a second, so ranges that meet share no picture and miss none.
 */
export function pictureNumbers([first, last]: FrameRange, fps: number): { first: number; count: number } {
  const from = (frame: number): number => Math.ceil((frame * fps) / FRAMES_PER_SECOND);
  return { first: from(first), count: from(last + 1) - from(first) };
}

export function frameOfPicture(number: number, fps: number): number {
  return (number * FRAMES_PER_SECOND) / fps;
}
