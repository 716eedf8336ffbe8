import type { FrameRange } from '../../../engine/document/ranges.ts';
import { selectedExtent } from '../../../engine/document/selection.ts';
import { usePlayback } from './clock.ts';
import { useEditor } from './editor.ts';

/** The range that a tool offers: `preferred`, the loop range or the selected keys. A single frame is no range. */
export function markedRange(preferred?: FrameRange): FrameRange | undefined {
  const { timeline, selection } = useEditor.getState();
  const offered = [preferred, usePlayback.getState().range, selectedExtent(timeline, selection)];
  return offered.find((range) => range && range[1] > range[0]);
}
