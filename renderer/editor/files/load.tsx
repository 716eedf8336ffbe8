import {
  type Actor,
  type AssetRef,
  EMPTY_PROJECT,
  type Project,
  SCENE_CLIP,
  withClip,
} from '../../../engine/document/project.ts';
import type { OpenedModel } from '../../../engine/files/open/opened.ts';
import { studyingOpened } from '../../../engine/files/open/study-opened.ts';
import { hasCamera } from '../../../engine/playback/scene/shots.ts';
import type { Steps } from '../../../formats/base/steps.ts';
import { platform } from '../../base/platform/current-platform.ts';
import { inSlices, nextTask } from '../../base/platform/in-slices.ts';
import type { ChosenFile } from '../../base/platform/platform.ts';
import { runTask, type TaskControl } from '../../base/state/tasks.ts';
import { reportError, toast } from '../../base/state/toasts.ts';
import { runStep } from '../jobs/pending-steps.ts';
import { type NewAssets, useAssets, withAssets } from '../state/assets.ts';
import { entryChooser } from './choose-entries-dialog.tsx';
import { type FileGroup, filtersFor } from './filters.ts';
import { type Loaded, type LoadSource, loadInWorker } from './load-in-worker.ts';
import { t } from './messages.ts';

/** Runs `steps` in slices, apart from the tasks of what comes before and after. */
async function apart<Result>(steps: Steps<Result>, signal: AbortSignal): Promise<Result> {
  await nextTask();
  const result = await inSlices(steps, signal);
  await nextTask();
  signal.throwIfAborted();
  return result;
}

async function read(source: LoadSource, { signal, report }: TaskControl): Promise<Loaded> {
  const loaded = await loadInWorker(source, { signal, report, ...entryChooser() });
  await apart(studyingOpened(loaded.opened), signal);
  return loaded;
}

/** Runs long work that follows `load`, as if the files were still loading. */
export function whileLoading<Result>(steps: Steps<Result>): Promise<Result> {
  return runStep(t('files.opening'), ({ signal }) => apart(steps, signal));
}

/** Reads files, showing progress. It does not change the document or report failures. */
export function loadQuietly(source: LoadSource): Promise<Loaded> {
  return runTask(t('files.opening'), (control) => read(source, control));
}

/** Like `loadQuietly`, but Undo cancels it, and it shows an error for each file that could not be read. */
export async function load(source: LoadSource): Promise<Loaded> {
  const loaded = await runStep(t('files.opening'), (control) => read(source, control));
  for (const failure of loaded.failures) reportError(failure);
  return loaded;
}

export function keepAssets(assets: NewAssets): void {
  useAssets.setState(withAssets(useAssets.getState(), assets));
}

export function chooseFiles(title: string, group: FileGroup): Promise<ChosenFile[]> {
  return platform().chooseFiles({ title, filters: filtersFor(group) });
}

export interface PickedFile<Found> {
  readonly found: Found;
  /** The file, or the archive that it came from. */
  readonly chosen: ChosenFile;
}

async function pick<Found>(
  title: string,
  group: FileGroup,
  none: 'files.noModel' | 'files.noImage' | 'files.noSound' | 'files.noVideo' | 'files.noCamera' | 'files.noTable',
  find: (loaded: Loaded) => Found | undefined,
): Promise<PickedFile<Found> | undefined> {
  const [chosen] = await chooseFiles(title, group);
  if (!chosen) return undefined;
  const loaded = await load([chosen]);
  const found = find(loaded);
  if (found) keepAssets(loaded);
  else if (loaded.opened.length > 0) toast(t(none, { name: chosen.name }), 'error');
  return found && { found, chosen };
}

/** Asks for one image and adds it to the loaded assets, so that the document can refer to it. */
export function pickImage(title: string): Promise<PickedFile<AssetRef> | undefined> {
  return pick(
    title,
    'images',
    'files.noImage',
    ({ opened }) => opened.find((item) => item.kind === 'image')?.image.ref,
  );
}

/** Asks for a .cube file. */
export function pickTable(title: string): Promise<PickedFile<AssetRef> | undefined> {
  return pick(title, 'tables', 'files.noTable', ({ opened }) =>
    opened.flatMap((item) => (item.kind === 'cube' ? item.file.ref : [])).at(0),
  );
}

/** Asks for a song or a video. A video's sound track may serve as the song. */
export function pickMedia(title: string, use: 'sound' | 'video'): Promise<PickedFile<AssetRef> | undefined> {
  const isSong = use === 'sound';
  return pick(title, isSong ? 'songs' : 'videos', isSong ? 'files.noSound' : 'files.noVideo', ({ opened }) =>
    opened.flatMap((item) => (item.kind === use || item.kind === 'video' ? item.file.ref : [])).at(0),
  );
}

export function pickModel(title: string, kind: Actor['kind']): Promise<PickedFile<OpenedModel> | undefined> {
  return pick(title, 'models', 'files.noModel', ({ opened }) =>
    opened.filter((item) => item.kind === 'model').find(({ asset }) => asset.kind === kind),
  );
}

/** Asks for a camera motion, or a project that has one. The result is not opened in the editor. */
export function pickCamera(title: string): Promise<PickedFile<Project> | undefined> {
  return pick(title, 'cameras', 'files.noCamera', ({ opened }) =>
    opened
      .flatMap((item) => {
        if (item.kind === 'scene') return item.project;
        return item.kind === 'motion' && item.scene ? withClip(EMPTY_PROJECT, SCENE_CLIP, item.scene) : [];
      })
      .find(hasCamera),
  );
}
