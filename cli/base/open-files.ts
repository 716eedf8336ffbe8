import { assetProblems } from '../../engine/files/checks/asset-problems.ts';
import { reportOf } from '../../engine/files/checks/report.ts';
import { chooseEntries } from '../../engine/files/open/choose-entries.ts';
import { baseName } from '../../engine/files/open/input-file.ts';
import { say } from '../../engine/files/open/messages.ts';
import { openScene, type Scene } from '../../engine/files/open/open-scene.ts';
import { InputError, naming } from '../../formats/base/message.ts';
import { diskFile, type ReadListener } from './disk-file.ts';
import { warn } from './print.ts';

export interface EntryOptions {
  readonly entry?: readonly string[];
  /** Whether scores and lyrics may be among the files. */
  readonly forLips?: boolean;
  readonly contacts?: boolean;
}

/** The skeletons that were mapped in the editor. */
export async function keptMappings(): Promise<unknown> {
  const { homeFolder, openSettings } = await import('../../host/settings.ts');
  return (await openSettings(homeFolder()).load()).skeletons;
}

/** An `--entry` that opened nothing is an error, so that a typo never silently leaves a motion out. */
export async function readScene(
  paths: readonly string[],
  { entry = [], forLips, contacts }: EntryOptions,
  textures: boolean,
  onRead?: ReadListener,
): Promise<Scene> {
  const read = new Set<string>();
  const progress = (name: string): void => void read.add(name.normalize('NFC'));
  const scene = await openScene(
    paths.map((path) => diskFile(path, onRead)),
    {
      textures,
      choose: chooseEntries(entry),
      progress,
      entries: entry,
      forLips,
      contacts,
      keptMappings,
    },
  );
  const unread = entry.find((path) => !read.has(baseName(path).normalize('NFC')));
  if (unread !== undefined) throw new InputError(say('open.notGiven'), unread);
  const { name, warnings = [] } = scene.source ?? {};
  for (const { text } of warnings) warn(`${name}: ${text}`);
  for (const { text } of scene.choices) warn(text);
  return scene;
}

/** Repairs and missing files are reported as warnings. */
export async function openFiles(
  paths: readonly string[],
  options: EntryOptions,
  { textures = false, onRead }: { textures?: boolean; onRead?: ReadListener } = {},
): Promise<Scene> {
  const scene = await readScene(paths, options, textures, onRead);
  for (const problem of assetProblems(scene)) warn(reportOf(problem).message);
  return scene;
}

/** Runs `work`, and adds the input paths to any `InputError` that names no file. */
export function about<T>(paths: readonly string[], work: () => T): T {
  return naming(paths.join(', '), work);
}
