import pLimit from 'p-limit';
import { assetsOf } from '../../../engine/document/asset-refs.ts';
import { EMPTY_PROJECT } from '../../../engine/document/project.ts';
import { addOpened } from '../../../engine/files/open/add-opened.ts';
import type { InputFile } from '../../../engine/files/open/input-file.ts';
import { isVocal, type Opened } from '../../../engine/files/open/opened.ts';
import { withSampleSyllables } from '../../../engine/sample/singing.ts';
import { withBuiltInStage } from '../../../engine/sample/stage/with-stage.ts';
import { TUNE_GRID } from '../../../engine/sample/tune.ts';
import { withLook } from '../../../engine/tools/look/with-look.ts';
import { toast } from '../../base/state/toasts.ts';
import { formatList } from '../../base/translation/translate.ts';
import { load, whileLoading } from '../../editor/files/load.tsx';
import { BACKUP_ENDING, startDocument, useDocument } from '../../editor/project/document.ts';
import { t as documentText } from '../../editor/project/messages.ts';
import { wasOpened, withOpened } from '../../editor/project/opened-files.ts';
import { mayLeaveDocument, saveCount } from '../../editor/project/save.ts';
import { NO_ASSETS, useAssets, withAssets } from '../../editor/state/assets.ts';
import { history } from '../../editor/state/editor.ts';
import { useOpenedVocal } from '../../editor/state/opened-vocal.ts';
import { preparingFor } from '../../editor/state/upcoming.ts';
import { addToDocument } from './add-to-document.tsx';
import { t } from './messages.ts';
import { offerLook } from './offer-look.ts';
import { playable, songsAmong } from './open-media.ts';
import { rememberSample } from './sample.ts';

/** Files that arrive while others are being opened are queued, so that their order is kept. */
const queue = pLimit(1);

function noteOpened(files: readonly InputFile[]): void {
  useDocument.setState(({ openedFiles }) => ({ openedFiles: withOpened(openedFiles, files) }));
}

async function openNow(files: readonly InputFile[], ask: boolean): Promise<void> {
  const saves = saveCount();
  const loaded = await load(files);
  const scene = loaded.opened.findLast((item) => item.kind === 'scene');
  if (scene) {
    await whileLoading(preparingFor(scene.project, withAssets(NO_ASSETS, loaded).models));
    if (!(await mayLeaveDocument())) return;
    // A save since the project was read may have written this same file under another name, so read it again. A backup
    // is not read again, since that save has replaced the version that the user asked for.
    if (scene.file && !BACKUP_ENDING.test(scene.file.name) && saveCount() !== saves) return openNow(files, ask);
    startDocument(scene.project, loaded, scene);
    if (!scene.file) offerLook(scene.project);
  }
  const opened = await playable(loaded.opened.filter((item) => item.kind !== 'scene' && !isVocal(item)));
  const { revision } = history;
  if (opened.length > 0) await addToDocument({ ...loaded, opened }, ask);
  if (scene || history.revision !== revision) noteOpened(files.filter(({ path }) => path !== scene?.file?.path));
  const [vocal, ...others] = loaded.opened.filter(isVocal);
  for (const { name } of others) toast(t('open.oneVocal', { name }), 'warning');
  if (vocal) useOpenedVocal.setState({ vocal });
}

/** `ask` shows the import dialog even when nothing conflicts. */
export function openFiles(files: readonly InputFile[], ask = false): Promise<void> {
  return queue(async () => (files.length > 0 ? openNow(files, ask) : undefined));
}

/** Opens files on top of restored work, skipping those that it already contains. */
export function openAfterRecovery(files: readonly InputFile[]): Promise<void> {
  const { file: own, openedFiles } = useDocument.getState();
  const assets = [...assetsOf(history.committed.project).values()].map(({ ref }) => ref);
  const paths = new Set(
    [own, ...assets.filter(({ entry }) => entry === undefined)].flatMap((each) => each?.path ?? []),
  );
  const known = files.filter((file) => paths.has(file.path ?? '') || wasOpened(openedFiles, file));
  if (known.length > 0)
    toast(documentText('document.alreadyRestored', { names: formatList(known.map(({ name }) => name)) }));
  return openFiles(files.filter((file) => !known.includes(file)));
}

/** Opens files as the song. A video supplies its sound track. */
export function openSong(files: readonly InputFile[]): Promise<void> {
  return queue(async () => {
    if (files.length === 0) return;
    const loaded = await load(files);
    const opened = await playable(songsAmong(loaded.opened));
    if (opened.length > 0) await addToDocument({ ...loaded, opened }, false);
  });
}

/** Adds motions and poses to the clip library, and skips anything else with a warning. */
export function openClips(files: readonly InputFile[]): Promise<void> {
  return queue(async () => {
    if (files.length === 0) return;
    const loaded = await load(files);
    const isClip = (item: Opened): boolean =>
      item.kind === 'capture' || ((item.kind === 'motion' || item.kind === 'pose') && item.model.tracks.size > 0);
    for (const { name } of loaded.opened.filter((item) => !isClip(item))) toast(t('open.noClips', { name }), 'warning');
    const opened = loaded.opened.filter(isClip);
    if (opened.length > 0) await addToDocument({ ...loaded, opened }, false, 'library');
  });
}

export function openSample(): Promise<void> {
  return queue(async () => {
    const loaded = await load('sample');
    if (!(await mayLeaveDocument())) return;
    const { models } = withAssets(useAssets.getState(), loaded);
    const [, stage] = loaded.models;
    const danced = loaded.opened.filter(({ name }) => name !== stage.ref.name);
    const sung = withSampleSyllables(addOpened(EMPTY_PROJECT, danced, models).project);
    const project = { ...withLook(withBuiltInStage(sung, stage), 'soft'), beats: TUNE_GRID };
    rememberSample(project);
    startDocument(project, loaded);
  });
}
