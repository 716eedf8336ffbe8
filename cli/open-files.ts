import { assetProblems } from '../engine/checks/asset-problems.ts';
import { reportOf } from '../engine/checks/report.ts';
import { chooseEntries } from '../engine/open/choose-entries.ts';
import { openScene, type Scene } from '../engine/open/open-scene.ts';
import { InputError } from '../formats/message.ts';
import { diskFile } from './disk-file.ts';
import { warn } from './print.ts';

export interface EntryOptions {
  readonly entry?: readonly string[];
}

/** For commands that draw nothing. Repairs and missing models are reported as warnings. */
export async function openFiles(paths: readonly string[], { entry }: EntryOptions): Promise<Scene> {
  const scene = await openScene(paths.map(diskFile), { textures: false, choose: chooseEntries(entry) });
  for (const problem of assetProblems(scene)) warn(reportOf(problem).message);
  return scene;
}

/** Names the input in an error that is about the files as a whole. */
export function about<T>(paths: readonly string[], work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError && !error.file ? new InputError(error.reason, paths.join(', ')) : error;
  }
}
