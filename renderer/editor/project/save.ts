import pLimit from 'p-limit';
import { writingProject } from '../../../engine/files/project/write-project.ts';
import { platform } from '../../base/platform/current-platform.ts';
import { inSlices } from '../../base/platform/in-slices.ts';
import { ask } from '../../ui/modal.tsx';
import { fileNameOf } from '../files/write-file.ts';
import { history } from '../state/editor.ts';
import { currentStem } from '../state/focus.ts';
import { keyUnkeyed, useUnkeyed } from '../state/keying.ts';
import { markAllKept } from '../state/unexported.ts';
import { BACKUP_ENDING, documentName, isAtRisk, isDirty, loadedAssets, recorder, useDocument } from './document.ts';
import { t } from './messages.ts';
import { currentView } from './stored-view.ts';
import { thumbnail } from './thumbnail.ts';

interface Place {
  readonly name: string;
  readonly path: string;
  readonly stamp?: string;
}

export interface SaveOptions {
  /** Asks for a path even if the project has a file. */
  readonly as?: boolean;
  readonly pack?: boolean;
}

function choosePlace(pack: boolean | undefined): Promise<Place | undefined> {
  const { file, name } = useDocument.getState();
  const own = (file?.name ?? name)?.replace(BACKUP_ENDING, '_restored.butai');
  const stem = own?.replace(/\.\w+$/, '') || currentStem() || t('document.untitled');
  return platform().chooseTarget({
    title: t(pack ? 'document.packTitle' : 'document.saveTitle'),
    name: fileNameOf({ name: pack ? `${stem}_packed` : stem, extension: 'butai' }),
    filter: { label: t('document.kind'), extensions: ['butai'] },
  });
}

let saves = 0;

/** The number of saves that this window has finished. A project that was read before one of them may be out of date. */
export const saveCount = (): number => saves;

async function saveTo(place: Place, options: SaveOptions, force = false): Promise<boolean> {
  const picture = await thumbnail();
  const [{ project }, revision] = [history.committed, history.revision];
  const { kept, view, pack: packedBefore } = useDocument.getState();
  const pack = options.pack ?? packedBefore;
  const contents = {
    ...kept,
    thumbnail: picture ?? kept?.thumbnail,
    project,
    view: currentView(view),
    assets: loadedAssets(),
  };
  const bytes = await inSlices(writingProject({ ...contents, pack, path: place.path }));
  const result = await platform().projects.save(place, bytes, { force });
  if (result.kind !== 'saved') {
    const answers = { replace: t('document.replace'), elsewhere: t('document.saveAs') };
    const answer = await ask(
      t(`document.${result.kind}Title`, { name: place.name }),
      t(`document.${result.kind}Text`),
      answers,
    );
    return answer === 'replace'
      ? saveTo(place, options, true)
      : answer === 'elsewhere' && saveNow({ ...options, as: true });
  }
  saves++;
  useDocument.setState({ file: result.file, savedRevision: revision, pack, view: contents.view });
  if (history.revision === revision) markAllKept();
  recorder().saved(project, result.file);
  return true;
}

async function saveNow(options: SaveOptions): Promise<boolean> {
  const place = (!options.as && useDocument.getState().file) || (await choosePlace(options.pack));
  return place !== undefined && saveTo(place, options);
}

async function settleUnkeyed(): Promise<boolean> {
  if (useUnkeyed.getState().changes.length === 0) return true;
  const answers = { without: t('document.saveWithout'), key: t('document.keyAndSave') };
  const answer = await ask(t('document.unkeyedTitle'), t('document.unkeyedText'), answers);
  if (answer === 'key') keyUnkeyed();
  return answer !== undefined;
}

const queue = pLimit(1);

/** Returns false if the user cancels. Saves are queued, since each needs the file stamp that the last one left. */
export function saveProject(options: SaveOptions = {}): Promise<boolean> {
  return queue(async () => (await settleUnkeyed()) && saveNow(options));
}

export async function packProject(): Promise<void> {
  const answer = await ask(t('document.packTitle'), t('document.packWarning'), { pack: t('document.pack') });
  if (answer) await saveProject({ as: true, pack: true });
}

/** Waits for pending saves, which would otherwise write the next document into this one's file. */
async function savesEnded(): Promise<void> {
  // Another save may join the queue while this waits in it.
  while (await queue(() => queue.pendingCount > 0));
}

/**
 * Returns whether the document may be replaced, asking first if that would lose work. The user can keep editing while
 * files load, so the answer holds only if `startDocument` follows at once.
 */
export async function mayLeaveDocument(): Promise<boolean> {
  await savesEnded();
  if (!isAtRisk()) return true;
  const answers = { discard: t('document.discard'), save: t('document.save') };
  const answer = await ask(t('document.leaveTitle', { name: documentName() }), t('document.leaveText'), answers);
  if (answer !== 'save') return answer === 'discard';
  if (!(await saveProject())) return false;
  await savesEnded();
  return !isDirty() || mayLeaveDocument();
}
