import { extname, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { assetProblems } from '../../engine/checks/asset-problems.ts';
import { reportOf } from '../../engine/checks/report.ts';
import { TRACK_GROUPS, type TrackGroup } from '../../engine/document/clip.ts';
import type { FrameRange } from '../../engine/document/ranges.ts';
import { bakePhysics } from '../../engine/export/bake-physics.ts';
import { exportBakedVmd } from '../../engine/export/export-baked-vmd.ts';
import { exportPose } from '../../engine/export/export-pose.ts';
import { exportVmd } from '../../engine/export/export-vmd.ts';
import { chooseEntries } from '../../engine/open/choose-entries.ts';
import { nthModel } from '../../engine/open/nth-model.ts';
import { openScene } from '../../engine/open/open-scene.ts';
import { Simulation } from '../../engine/physics/simulation.ts';
import { say } from '../../engine/project-file/messages.ts';
import { writeProject } from '../../engine/project-file/write-project.ts';
import { InputError, naming } from '../../formats/message.ts';
import { writeAtomically } from '../../host/atomic-write.ts';
import { saveProject } from '../../host/save-project.ts';
import { entryOption, modelOption, parseFrame, parseRange } from '../arguments.ts';
import { diskFile } from '../disk-file.ts';
import { about, type EntryOptions, openFiles } from '../open-files.ts';
import { warn } from '../print.ts';
import { readBullet } from '../read-bullet.ts';

interface Options extends EntryOptions {
  readonly output: string;
  readonly tracks?: TrackGroup;
  readonly range?: FrameRange;
  readonly frame?: number;
  readonly model?: number;
  readonly physics?: boolean;
  readonly pack?: boolean;
  readonly force?: boolean;
}

/** The options that mean something for each kind of output. */
const OPTIONS_BY_EXTENSION: ReadonlyMap<string, readonly (keyof Options)[]> = new Map([
  ['.vmd', ['tracks', 'range', 'model', 'physics']],
  ['.vpd', ['tracks', 'frame', 'model', 'physics']],
  ['.butai', ['pack', 'force']],
]);

function checkUsage(command: Command, options: Options, extension: string): void {
  const allowed = OPTIONS_BY_EXTENSION.get(extension);
  if (!allowed)
    command.error(`error: ${options.output}: the output must end in ${[...OPTIONS_BY_EXTENSION.keys()].join(' or ')}`);
  const stray = [...OPTIONS_BY_EXTENSION.values()].flat().find((name) => name in options && !allowed.includes(name));
  if (stray) command.error(`error: --${stray} does not apply to a ${extension} file`);
}

async function exportProject(paths: readonly string[], { output, entry, pack, force }: Options): Promise<void> {
  const scene = await openScene(paths.map(diskFile), { textures: true, choose: chooseEntries(entry) });
  for (const problem of assetProblems(scene)) warn(reportOf(problem).message);
  const { project, models, images, source } = scene;
  for (const { text } of source?.warnings ?? []) warn(`${source?.name}: ${text}`);
  const assets = [...models.values(), ...images.values(), ...(source?.sounds ?? [])];
  const bytes = naming(output, () =>
    writeProject({ project, view: source?.view, ...source?.kept, assets, pack, path: resolve(output) }),
  );
  if (await saveProject(output, bytes, { force })) throw new InputError(say('project.newerInTheWay'), output);
  if (pack) warn(`${output}: ${say('project.packed').text}`);
}

export const exportCommand = new Command('export')
  .description('write a motion (.vmd), a pose (.vpd) or a project (.butai)')
  .argument('<files...>')
  .requiredOption('-o, --output <file>', 'its extension chooses the format')
  .addOption(
    new Option('--tracks <part>', 'default: all, or camera if there is nothing else').choices(
      Object.keys(TRACK_GROUPS),
    ),
  )
  .option('--range <a-b>', 'only these frames, keyed at both ends and moved to frame 0', parseRange)
  .option('--frame <n>', 'the frame of a pose (default: 0)', parseFrame)
  .option('--physics', 'bake hair and skirts into keys that have physics switched off')
  .option('--pack', 'embed the models, textures and sound in a project')
  .option('--force', 'replace a project that a newer version of Butai saved')
  .addOption(modelOption())
  .addOption(entryOption())
  .action(async (paths: string[], options: Options, command: Command) => {
    const extension = extname(options.output).toLowerCase();
    checkUsage(command, options, extension);
    if (extension === '.butai') return exportProject(paths, options);
    const { project, models } = await openFiles(paths, options);
    const { tracks, range, frame = 0, model } = options;
    const physics = options.physics && new Simulation(await readBullet(), project, models);
    const { bytes, warnings } = about(paths, () => {
      const actor = model === undefined ? undefined : nthModel(project, model);
      if (extension === '.vmd') {
        const chosen = { tracks, range, actor };
        return physics ? exportBakedVmd(project, models, physics, chosen) : exportVmd(project, models, chosen);
      }
      const around: FrameRange = [Math.floor(frame), Math.ceil(frame)];
      const baked = physics && bakePhysics(project, models, physics, { tracks: tracks ?? 'all', actor, range: around });
      return exportPose(baked ? baked.project : project, models, { tracks, frame, actor });
    });
    await writeAtomically(options.output, bytes);
    for (const { text } of warnings) warn(`${options.output}: ${text}`);
  });
