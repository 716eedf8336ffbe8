import { create } from 'zustand';
import { EMPTY_PROJECT, type Project, SCENE_CLIP } from '../../../engine/document/project.ts';
import { sampleKey } from '../../../engine/playback/sampling/sample-track.ts';
import { cameraParentTrack, cameraTrack, type Shot } from '../../../engine/playback/scene/shots.ts';
import { aspectOf } from '../../../engine/tools/camera/framing/lens.ts';
import { sameDance } from '../../../engine/tools/camera/framing/performance.ts';
import { useTasks } from '../../base/state/tasks.ts';
import { withThumbnailer } from '../../editor/picture/thumbnailer.ts';
import { NO_ASSETS, useAssets } from '../../editor/state/assets.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { history, useEditor } from '../../editor/state/editor.ts';
import { useView } from '../../editor/view/view.ts';
import { useShotSettings } from './shot-state.ts';

const MAX_KEPT = 300;
/** Thumbnails are drawn only after the viewport has been idle this long, so that they never slow it. */
const REST_MS = 350;

interface Thumbnail {
  readonly image: ImageBitmap;
  /** The `era` (a count of scene changes) that it was drawn in. A stale one is shown until it is replaced. */
  readonly era: number;
}

/** How many of the shots in view have an up-to-date thumbnail, and how many are waiting. */
export const useThumbnails = create<{ readonly drawn: number; readonly waiting: number }>(() => ({
  drawn: 0,
  waiting: 0,
}));

const kept = new Map<string, Thumbnail>();
let [era, seen] = [0, { project: EMPTY_PROJECT, assets: NO_ASSETS }];
let wanted: readonly Shot[] = [];
let [timer, drawing, changedAt] = [0, false, 0];

const middleOf = ({ first, last }: Shot): number => (first + last) >> 1;

function keyOf(project: Project, shot: Shot): string {
  const [camera, parent] = [cameraTrack(project), cameraParentTrack(project)].map((track) =>
    sampleKey(track, middleOf(shot)),
  );
  return [middleOf(shot), aspectOf(project), ...Array.from(camera.values), camera.flags?.[0], parent.values[0]].join();
}

function currentEra(): number {
  const [{ project }, assets] = [history.committed, useAssets.getState()];
  const lightOf = (of: Project): unknown => of.clips.get(SCENE_CLIP)?.tracks.get('light:');
  const same =
    assets === seen.assets && project.stage === seen.project.stage && lightOf(project) === lightOf(seen.project);
  if (!same || !sameDance(project, seen.project)) era++;
  seen = { project, assets };
  return era;
}

function missing(): Shot[] {
  const now = currentEra();
  return wanted.filter((shot) => kept.get(keyOf(history.committed.project, shot))?.era !== now);
}

function report(): void {
  const waiting = missing().length;
  const [before, drawn] = [useThumbnails.getState(), wanted.length - waiting];
  if (before.drawn !== drawn || before.waiting !== waiting) useThumbnails.setState({ drawn, waiting });
}

function isResting(): boolean {
  const isBusy =
    usePlayback.getState().playing || useTasks.getState().tasks.length > 0 || history.state !== history.committed;
  return !isBusy && performance.now() - changedAt >= REST_MS;
}

function keep(key: string, thumbnail: Thumbnail): void {
  kept.get(key)?.image.close();
  kept.delete(key);
  kept.set(key, thumbnail);
  for (const [old, { image }] of kept) {
    if (kept.size <= Math.max(MAX_KEPT, 2 * wanted.length)) break;
    image.close();
    kept.delete(old);
  }
}

async function drawMissing(): Promise<void> {
  const [{ project }, now] = [history.committed, currentEra()];
  await withThumbnailer(project, async (draw) => {
    for (let [shot] = missing(); shot && isResting() && project === history.committed.project; [shot] = missing()) {
      keep(keyOf(project, shot), { image: await draw(middleOf(shot)), era: now });
      report();
    }
  });
}

function schedule(): void {
  clearTimeout(timer);
  if (drawing || wanted.length === 0) return;
  timer = window.setTimeout(async () => {
    if (!isResting() || missing().length === 0) return;
    drawing = true;
    // Ignore a GPU failure: the row works without thumbnails, and the viewport reports the cause.
    const failed = await drawMissing().then(
      () => false,
      () => true,
    );
    drawing = false;
    if (!failed && missing().length > 0) schedule();
  }, REST_MS + 20);
}

for (const source of [clock, useEditor, useView, useTasks, usePlayback]) {
  source.subscribe(() => {
    changedAt = performance.now();
    schedule();
  });
}

export function thumbnailOf(project: Project, shot: Shot): ImageBitmap | undefined {
  return useShotSettings.getState().shotThumbnails ? kept.get(keyOf(project, shot))?.image : undefined;
}

/** Names the shots whose thumbnails are to be drawn, in order. */
export function wantThumbnails(shots: readonly Shot[]): void {
  const hasActors = history.committed.project.actors.some(({ asset }) => asset);
  wanted = hasActors && useShotSettings.getState().shotThumbnails ? shots : [];
  report();
  schedule();
}
