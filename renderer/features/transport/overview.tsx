import type { PointerEvent, ReactNode } from 'react';
import type { Clip } from '../../../engine/document/clip.ts';
import { clipIdOf, clipOf, type Project, SCENE_CLIP } from '../../../engine/document/project.ts';
import { memoizeLast } from '../../../formats/base/memoize.ts';
import { timelineState, useEditor } from '../../editor/state/editor.ts';
import { frameOfX, panTo, useTimeView, wheelTime } from '../../editor/state/time-view.ts';
import { Canvas, type Size } from '../../ui/canvas.tsx';
import { COLORS } from '../../ui/colors.ts';
import { followPointer } from '../../ui/pointer-drag.ts';
import { boxOf, type Pointer, pointerX } from '../../ui/scale.ts';
import { t } from './messages.ts';

const BINS = 400;
/** Long runs of keys are sampled, so that the cost follows the bins and not the keys. */
const SAMPLES_PER_BIN = 3;
const SOURCES = [useEditor, useTimeView];

function totalFrames(): number {
  return Math.max(300, useEditor.getState().lastFrame) * 1.02;
}

const densityOfClip = memoizeLast((clip: Clip, span: number): Float32Array => {
  const [counts, binsPerFrame] = [new Float32Array(BINS), BINS / span];
  for (const { chunks } of clip.tracks.values()) {
    for (const { frames } of chunks) {
      const bins = (frames[frames.length - 1] - frames[0]) * binsPerFrame;
      const stride = Math.max(1, Math.floor(frames.length / (SAMPLES_PER_BIN * (bins + 1))));
      for (let i = 0; i < frames.length; i += stride)
        counts[Math.floor(frames[i] * binsPerFrame)] += Math.min(stride, frames.length - i);
    }
  }
  return counts;
});

function density(project: Project, span: number): Float32Array {
  const all = [SCENE_CLIP, ...project.actors.map(clipIdOf)].map((clip) => densityOfClip(clipOf(project, clip), span));
  return all.reduce((sum, own) => sum.map((count, bin) => count + own[bin]));
}

function paint(context: CanvasRenderingContext2D, { width, height }: Size): void {
  const [view, span] = [useTimeView.getState(), totalFrames()];
  const counts = density(timelineState().project, span);
  // Every track has a key at frame 0, which would dwarf the rest.
  const most = Math.max(1, ...counts.subarray(1));
  context.fillStyle = COLORS.barLine;
  counts.forEach((count, bin) => {
    const bar = Math.min(1, Math.sqrt(count / most)) * (height - 3);
    context.fillRect((bin * width) / BINS, height - bar, width / BINS + 0.5, bar);
  });
  const [left, right] = [view.start, frameOfX(view, view.width)].map((frame) =>
    Math.max(0, Math.min(width, (frame / span) * width)),
  );
  context.fillStyle = `${COLORS.text}14`;
  context.strokeStyle = COLORS.faint;
  context.roundRect(Math.min(left, width - 6) + 0.5, 0.5, Math.max(6, right - left) - 1, height - 1, 3);
  context.fill();
  context.stroke();
}

function onPointerDown(press: PointerEvent): void {
  const { left, width } = boxOf(press.currentTarget);
  const frameAt = (event: Pointer): number => ((pointerX(event) - left) / width) * totalFrames();
  const view = useTimeView.getState();
  const [grabbed, shown] = [frameAt(press) - view.start, view.width * view.framesPerPixel];
  const grabOffset = grabbed >= 0 && grabbed <= shown ? grabbed : shown / 2;
  followPointer(press, { immediate: true, begin: () => ({ move: (event) => panTo(frameAt(event) - grabOffset) }) });
}

const onWheel = (event: WheelEvent): void => void wheelTime(event, useTimeView.getState().width / 2, true);

/** The timeline's scroll bar, which shows the density of keys over the whole scene and the part in view. */
export function Overview(): ReactNode {
  return (
    <Canvas
      paint={paint}
      sources={SOURCES}
      onWheel={onWheel}
      className="overview"
      role="img"
      aria-label={t('transport.overview')}
      title={t('transport.overview')}
      onPointerDown={onPointerDown}
    />
  );
}
