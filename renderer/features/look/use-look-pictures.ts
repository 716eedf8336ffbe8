import { type RefObject, useEffect, useRef } from 'react';
import type { Look } from '../../../engine/document/chosen-look.ts';
import { sameInputs } from '../../../formats/base/memoize.ts';
import { useTasks } from '../../base/state/tasks.ts';
import { withThumbnailer } from '../../editor/picture/thumbnailer.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { usePlayback } from '../../editor/state/clock.ts';
import { history, useEditor } from '../../editor/state/editor.ts';

/** Pictures are drawn only after the scene has rested this long, so that they never slow the viewport. */
const REST_MS = 350;

/**
 * Draws the playhead's frame in each look, into the canvases of the element that is given the ref, in order. The element
 * is `aria-busy` until they are up to date.
 */
export function useLookPictures(looks: readonly Look[]): RefObject<HTMLElement | null> {
  const holder = useRef<HTMLElement>(null);
  const drawn = useRef<{ inputs: readonly unknown[]; count: number }>({ inputs: [], count: 0 });
  const [{ frame, playing }, assets] = [usePlayback(), useAssets()];
  const isWorking = useTasks(({ tasks }) => tasks.length > 0);
  const { project } = useEditor();
  const { actors, clips, stage, formations, beats } = project;
  const inputs = [frame, assets, actors, clips, stage, formations, beats, JSON.stringify(looks)];
  const isResting = !playing && !isWorking && !history.isPreviewing;

  useEffect(() => {
    if (!sameInputs(inputs, drawn.current.inputs)) drawn.current = { inputs, count: 0 };
    const [progress, element] = [drawn.current, holder.current];
    if (!element || progress.count === looks.length) return;
    element.ariaBusy = 'true';
    if (!isResting) return;
    let isStopped = false;
    const drawAll = (): Promise<void> =>
      withThumbnailer(project, async (draw) => {
        while (!isStopped && progress.count < looks.length) {
          const image = await draw(frame, undefined, looks[progress.count]);
          const canvas = isStopped ? undefined : element.querySelectorAll('canvas')[progress.count++];
          if (canvas) Object.assign(canvas, { width: image.width, height: image.height });
          canvas?.getContext('2d')?.drawImage(image, 0, 0);
          image.close();
        }
      });
    const finish = (): void => {
      if (!isStopped) element.ariaBusy = 'false';
    };
    // A GPU failure leaves the names to choose from, and the viewport reports the cause.
    const timer = setTimeout(() => drawAll().then(finish, finish), REST_MS);
    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  });
  return holder;
}
