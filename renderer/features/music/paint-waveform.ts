import { songSeconds } from '../../../engine/tools/music/beat-grid.ts';
import { peakBetween } from '../../../engine/tools/music/peaks.ts';
import { useSong } from '../../editor/sound/song.ts';
import { currentGrid } from '../../editor/state/beats.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { frameOfX, useTimeView, xOfFrame } from '../../editor/state/time-view.ts';
import { beatLines } from '../../editor/view/beat-lines.ts';
import type { Size } from '../../ui/canvas.tsx';
import { COLORS } from '../../ui/colors.ts';
import { pixelRatio } from '../../ui/scale.ts';
import { currentPins, NUMBERS_HEIGHT } from './pins.ts';

const MIN_NUMBER_PIXELS = 34;
/** A quiet song's waveform is scaled up, but never as if its peak were below this, so that hiss stays small. */
const QUIETEST = 0.05;

function paintBars(context: CanvasRenderingContext2D, { height }: Size): void {
  const [grid, view] = [currentGrid(), useTimeView.getState()];
  if (!grid) return;
  const pixels = (grid.framesPerBeat * grid.beatsPerBar) / view.framesPerPixel;
  const numbered = 2 ** Math.max(0, Math.ceil(Math.log2(MIN_NUMBER_PIXELS / pixels)));
  context.font = context.font.replace('11px', '10px');
  for (const { x, bar } of beatLines(grid, view)) {
    const hasNumber = bar !== undefined && bar >= 0 && bar % numbered === 0;
    context.fillStyle = bar === 0 ? COLORS.accent : `${COLORS.text}${bar === undefined ? '1c' : '48'}`;
    context.fillRect(x, hasNumber ? 1 : NUMBERS_HEIGHT - 3, 1, height);
    context.fillStyle = bar === 0 ? COLORS.accent : COLORS.quiet;
    if (hasNumber) context.fillText(String(bar + 1), x + 4, NUMBERS_HEIGHT / 2 + 1);
  }
}

function paintPins(context: CanvasRenderingContext2D, { height }: Size): void {
  context.fillStyle = COLORS.violet;
  for (const { frame } of currentPins()) {
    const x = Math.round(xOfFrame(useTimeView.getState(), Math.round(frame)));
    context.fill(new Path2D(`M${x - 4.5} 0h9l-4 7V${height}h-1V7z`));
  }
}

/** One column for each device pixel, whatever the song's length. */
export function paintWaveform(context: CanvasRenderingContext2D, size: Size): void {
  const [{ song }, view, { project }] = [useSong.getState(), useTimeView.getState(), useEditor.getState()];
  if (song) {
    const reach = (size.height - NUMBERS_HEIGHT) / 2 - 1;
    const [middle, scale] = [NUMBERS_HEIGHT + reach, reach / Math.max(QUIETEST, song.peaks.loudest)];
    const [tops, means, step] = [new Path2D(), new Path2D(), 1 / pixelRatio()];
    for (let x = 0; x < size.width; x += step) {
      const [from, to] = [songSeconds(project, frameOfX(view, x)), songSeconds(project, frameOfX(view, x + step))];
      if (to <= 0 || from >= song.analysis.seconds) continue;
      const [top, mean] = peakBetween(song.peaks, from, to).map((level) => Math.max(step / 2, level * scale));
      tops.rect(x, middle - top, step, 2 * top);
      means.rect(x, middle - mean, step, 2 * mean);
    }
    context.fillStyle = COLORS.wavePeak;
    context.fill(tops);
    context.fillStyle = COLORS.wave;
    context.fill(means);
  }
  paintBars(context, size);
  paintPins(context, size);
}
