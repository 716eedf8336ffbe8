import * as z from 'zod/mini';
import { nearestTo } from '../../../engine/math/numbers.ts';
import { type FrameGrid, gridOf, nearestBeat } from '../../../engine/tools/music/beat-grid.ts';
import { defineSettings } from '../../base/state/settings.ts';
import { snapEvents } from './dance-events.ts';
import { useEditor } from './editor.ts';
import { useTimeView } from './time-view.ts';

/** A drag snaps to a beat within this many pixels. */
const SNAP_PIXELS = 9;
/** Beats that lie closer than this many pixels are not drawn, and bars take their place. */
export const MIN_BEAT_PIXELS = 6;

export const [useBeatSettings, changeBeatSettings] = defineSettings(
  z.object({ beatSnap: z.catch(z.boolean(), false), beatLines: z.catch(z.boolean(), true) }),
);

export function currentGrid(): FrameGrid | undefined {
  return gridOf(useEditor.getState().project);
}

function snapBeats(frame: number): number[] {
  const grid = currentGrid();
  if (!grid || !useBeatSettings.getState().beatSnap) return [];
  const { framesPerPixel } = useTimeView.getState();
  const beat = nearestBeat(grid, frame, grid.framesPerBeat / framesPerPixel < MIN_BEAT_PIXELS ? 'bar' : 'beat');
  return beat >= 0 ? [beat] : [];
}

/** The whole frame that a drag along the timeline lands on: the nearest beat or dance event that it may snap to. */
export function snapFrame(frame: number): number {
  const reach = Math.max(1.5, SNAP_PIXELS * useTimeView.getState().framesPerPixel);
  return nearestTo([...snapBeats(frame), ...snapEvents()], frame, reach) ?? Math.round(frame);
}
