import { extname } from 'node:path';
import { Command, Option } from 'commander';
import { TRACK_GROUPS, type TrackGroup } from '../../engine/document/clip.ts';
import type { FrameRange } from '../../engine/document/ranges.ts';
import { exportPose } from '../../engine/export/export-pose.ts';
import { exportVmd } from '../../engine/export/export-vmd.ts';
import { nthModel } from '../../engine/open/nth-model.ts';
import { writeAtomically } from '../../host/atomic-write.ts';
import { entryOption, modelOption, parseFrame, parseRange } from '../arguments.ts';
import { about, type EntryOptions, openFiles } from '../open-files.ts';
import { warn } from '../print.ts';

interface Options extends EntryOptions {
  readonly output: string;
  readonly tracks?: TrackGroup;
  readonly range?: FrameRange;
  readonly frame?: number;
  readonly model?: number;
}

/** The options that mean something for each kind of output. */
const OPTIONS_BY_EXTENSION: ReadonlyMap<string, readonly (keyof Options)[]> = new Map([
  ['.vmd', ['tracks', 'range', 'model']],
  ['.vpd', ['tracks', 'frame', 'model']],
]);

function checkUsage(command: Command, options: Options, extension: string): void {
  const allowed = OPTIONS_BY_EXTENSION.get(extension);
  if (!allowed)
    command.error(`error: ${options.output}: the output must end in ${[...OPTIONS_BY_EXTENSION.keys()].join(' or ')}`);
  const stray = [...OPTIONS_BY_EXTENSION.values()].flat().find((name) => name in options && !allowed.includes(name));
  if (stray) command.error(`error: --${stray} does not apply to a ${extension} file`);
}

export const exportCommand = new Command('export')
  .description('write a motion (.vmd) or a pose (.vpd)')
  .argument('<files...>')
  .requiredOption('-o, --output <file>', 'its extension chooses the format')
  .addOption(
    new Option('--tracks <part>', 'default: all, or camera if there is nothing else').choices(
      Object.keys(TRACK_GROUPS),
    ),
  )
  .option('--range <a-b>', 'only these frames, keyed at both ends and moved to frame 0', parseRange)
  .option('--frame <n>', 'the frame of a pose (default: 0)', parseFrame)
  .addOption(modelOption())
  .addOption(entryOption())
  .action(async (paths: string[], options: Options, command: Command) => {
    const extension = extname(options.output).toLowerCase();
    checkUsage(command, options, extension);
    const { project, models } = await openFiles(paths, options);
    const { tracks, range, frame = 0, model } = options;
    const { bytes, warnings } = about(paths, () => {
      const actor = model === undefined ? undefined : nthModel(project, model);
      return extension === '.vpd'
        ? exportPose(project, models, { tracks, frame, actor })
        : exportVmd(project, models, { tracks, range, actor });
    });
    await writeAtomically(options.output, bytes);
    for (const { text } of warnings) warn(`${options.output}: ${text}`);
  });
