import { extname, resolve } from 'node:path';
import { assetProblems } from '../../engine/checks/asset-problems.ts';
import { reportOf } from '../../engine/checks/report.ts';
import type { TrackGroup } from '../../engine/document/clip.ts';
import { exportPose } from '../../engine/export/export-pose.ts';
import { exportVmd } from '../../engine/export/export-vmd.ts';
import { chooseEntries } from '../../engine/open/choose-entries.ts';
import { nthModel } from '../../engine/open/nth-model.ts';
import { openScene, type Scene } from '../../engine/open/open-scene.ts';
import { say } from '../../engine/project-file/messages.ts';
import { writeProject } from '../../engine/project-file/write-project.ts';
import { InputError, naming } from '../../formats/message.ts';
import { writeAtomically } from '../../host/atomic-write.ts';
import { saveProject } from '../../host/save-project.ts';
import { diskFile } from '../disk-file.ts';
import { about, type EntryOptions, openFiles } from '../open-files.ts';
import { warn } from '../print.ts';

export interface OutputOptions extends EntryOptions {
  readonly output: string;
  readonly tracks?: TrackGroup;
  readonly model?: number;
}

export const VERB_EXTENSIONS: readonly string[] = ['.vmd', '.vpd', '.butai'];

export function extensionOf({ output }: OutputOptions): string {
  return extname(output).toLowerCase();
}

/** Only a project needs the textures. */
export async function openForOutput(paths: readonly string[], options: OutputOptions): Promise<Scene> {
  if (extensionOf(options) !== '.butai') return openFiles(paths, options);
  const scene = await openScene(paths.map(diskFile), { textures: true, choose: chooseEntries(options.entry) });
  for (const problem of assetProblems(scene)) warn(reportOf(problem).message);
  for (const { text } of scene.source?.warnings ?? []) warn(`${scene.source?.name}: ${text}`);
  return scene;
}

async function writeProjectFile({ project, models, images, source }: Scene, output: string): Promise<void> {
  const assets = [...models.values(), ...images.values(), ...(source?.sounds ?? [])];
  const bytes = naming(output, () =>
    writeProject({ project, view: source?.view, ...source?.kept, assets, path: resolve(output) }),
  );
  if (await saveProject(output, bytes, {})) throw new InputError(say('project.newerInTheWay'), output);
}

export async function writeOutput(paths: readonly string[], scene: Scene, options: OutputOptions): Promise<void> {
  const { output, tracks, model } = options;
  if (extensionOf(options) === '.butai') return writeProjectFile(scene, output);
  const { project, models } = scene;
  const { bytes, warnings } = about(paths, () => {
    const actor = model === undefined ? undefined : nthModel(project, model);
    return extensionOf(options) === '.vpd'
      ? exportPose(project, models, { tracks, frame: 0, actor })
      : exportVmd(project, models, { tracks, actor });
  });
  await writeAtomically(output, bytes);
  for (const { text } of warnings) warn(`${output}: ${text}`);
}
