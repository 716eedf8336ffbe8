import { detectKind } from '../../../formats/detect/detect-kind.ts';
import { showFileDialog } from '../file-dialog/show-file-dialog.tsx';
import { type DroppedItem, filesWithoutPaths } from '../platform/dropped-files.ts';
import { ask, grantedFile } from '../platform/host-client.ts';
import { t } from '../platform/messages.ts';
import type { ChosenFile } from '../platform/platform.ts';

/** Enough for the signature of a project or a PMM. */
const HEAD_BYTES = 64;

async function isScene(item: DroppedItem): Promise<boolean> {
  if (!(item instanceof File)) return false;
  // An unreadable file is reported when it is opened.
  const head = await item
    .slice(0, HEAD_BYTES)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return ['project', 'pmm'].includes(detectKind(new Uint8Array(head)));
}

async function areSame(one: ChosenFile, other: ChosenFile): Promise<boolean> {
  if (one.size !== other.size) return false;
  const [bytes, others] = await Promise.all([one.read(), other.read()]);
  return bytes.every((byte, at) => byte === others[at]);
}

async function folderOfRecent(name: string): Promise<string | undefined> {
  const recent = (await ask('recentProjects', {})).find((entry) => entry.exists && entry.name === name);
  return recent && (await ask('locate', { folder: '', text: recent.path })).folder;
}

/** The same file on disk, or the dropped one if the user gives no folder. Undefined if the user cancels. */
async function locate(dropped: ChosenFile): Promise<ChosenFile | undefined> {
  const { name } = dropped;
  let [found, isSkipped]: [ChosenFile | undefined, boolean] = [undefined, false];
  const refusal = async (folder: string): Promise<string | undefined> => {
    const { entries } = await ask('browse', { path: folder });
    const entry = entries.find((each) => !each.isFolder && each.name.normalize() === name.normalize());
    if (!entry) return t('platform.notInFolder', { name });
    const [file] = (await ask('chooseFiles', { paths: [entry.path] })).map(grantedFile);
    // Saving must never replace another project that happens to have this name.
    if (!(await areSame(file, dropped))) return t('platform.otherInFolder', { name });
    found = file;
  };
  const skip = (): void => {
    isSkipped = true;
  };
  const folders = await showFileDialog({
    mode: 'folder',
    title: t('platform.whichFolder', { name }),
    filters: [],
    name: '',
    start: await folderOfRecent(name),
    sought: { name, note: t('platform.whyFolder'), refusal, skip },
  });
  return folders.length > 0 ? found : isSkipped ? dropped : undefined;
}

/** Dropped files, which a browser gives no paths. For a project or a PMM among them, asks the user for its folder. */
export async function locateDropped(items: readonly DroppedItem[]): Promise<ChosenFile[]> {
  const files = await filesWithoutPaths(items);
  // Of several, only the last is opened.
  const at = (await Promise.all(items.map(isScene))).lastIndexOf(true);
  if (at < 0) return files;
  const located = await locate(files[at]);
  return located ? files.with(at, located) : [];
}
