import { useEffect, useState } from 'react';
import { addActor } from '../../../engine/document/actors.ts';
import { type Actor, EMPTY_PROJECT } from '../../../engine/document/project.ts';
import type { Hand } from '../../../engine/tools/limbs/grip.ts';
import { type PosePortrait, portraitClip, posePortrait } from '../../../engine/tools/pose/pose-portrait.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { withThumbnailer } from '../../editor/picture/thumbnailer.ts';
import type { PosedModel } from '../../editor/state/picked.ts';
import { type LibraryPose, readPose } from './library.ts';

export interface PictureView {
  readonly mirrored: boolean;
  /** Shows this hand instead of the whole body. */
  readonly hand?: Hand;
}

/** Scrolling past a pose does not draw it. */
const WAIT_MS = 120;

/** The pictures of the latest model, as `data:` URLs of a few kilobytes. */
let known: { readonly model: Model; readonly textures: Actor['textures']; pictures: Map<string, string> } | undefined;

const keyOf = ({ key }: LibraryPose, { mirrored, hand }: PictureView): string => `${mirrored} ${hand} ${key}`;

function urlOf(image: ImageBitmap): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0);
  image.close();
  return canvas.toDataURL('image/jpeg', 0.85);
}

/** Draws the model alone, with one of the poses on each frame. */
async function draw(
  { asset, textures }: Pick<Actor, 'asset' | 'textures'>,
  model: Model,
  poses: readonly LibraryPose[],
  view: PictureView,
  signal: AbortSignal,
  onDrawn: (pose: LibraryPose, url: string) => void,
): Promise<void> {
  const shown: (PosePortrait & { of: LibraryPose })[] = [];
  for (const of of poses) {
    // The library's list of bad files says why.
    const read = await readPose(of).catch(() => undefined);
    signal.throwIfAborted();
    if (read) shown.push({ of, ...posePortrait(model, read.pose, view.mirrored, view.hand) });
  }
  const stage = { ...EMPTY_PROJECT.stage, width: 1, height: 1, background: [0.8, 0.82, 0.85] as const };
  const [project] = addActor(
    { ...EMPTY_PROJECT, stage },
    { kind: 'model', name: '', asset, textures },
    portraitClip(model, shown),
  );
  await withThumbnailer(project, async (drawFrame) => {
    for (const [frame, { of, camera }] of shown.entries()) {
      signal.throwIfAborted();
      onDrawn(of, urlOf(await drawFrame(frame, camera)));
    }
  });
}

/** Draws these poses on the model, and returns a function that gives each picture once it has arrived. */
export function usePosePictures(
  { actor: { asset, textures }, model }: PosedModel,
  poses: readonly LibraryPose[],
  { mirrored, hand }: PictureView,
): (pose: LibraryPose) => string | undefined {
  const [, setCount] = useState(0);
  if (known?.model !== model || known.textures !== textures) known = { model, textures, pictures: new Map() };
  const own = known;
  useEffect(() => {
    const [view, work] = [{ mirrored, hand }, new AbortController()];
    const missing = poses.filter((pose) => !own.pictures.has(keyOf(pose, view)));
    if (missing.length === 0) return;
    const onDrawn = (pose: LibraryPose, url: string): void => setCount(own.pictures.set(keyOf(pose, view), url).size);
    // Ignore a GPU failure: the names are enough, and the viewport reports the cause.
    const start = (): unknown =>
      draw({ asset, textures: own.textures }, own.model, missing, view, work.signal, onDrawn).catch(() => undefined);
    const timer = setTimeout(start, WAIT_MS);
    return () => {
      clearTimeout(timer);
      work.abort();
    };
  }, [own, asset, poses, mirrored, hand]);
  return (pose) => own.pictures.get(keyOf(pose, { mirrored, hand }));
}
