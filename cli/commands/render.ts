import { extname } from 'node:path';
import { Command } from 'commander';
import type { StillJob } from '../../engine/export/still-job.ts';
import { chooseEntries } from '../../engine/open/choose-entries.ts';
import { openScene } from '../../engine/open/open-scene.ts';
import { writeAtomically } from '../../host/atomic-write.ts';
import { entryOption, parseFrame, parseSize } from '../arguments.ts';
import { diskFile } from '../disk-file.ts';
import { runPageJob } from '../headless-page.ts';
import type { EntryOptions } from '../open-files.ts';

interface Options extends EntryOptions {
  readonly output: string;
  readonly frame?: number;
  readonly size?: StillJob['size'];
  readonly transparent?: boolean;
  readonly shadows: boolean;
}

export const render = new Command('render')
  .description('save the picture through the shot camera as a PNG; needs a Chromium-family browser')
  .argument('<files...>')
  .requiredOption('-o, --output <file>', 'a .png file')
  .option('--frame <n>', 'default: 0', parseFrame)
  .option('--size <WxH>', "default: the project's, or 1920x1080", parseSize)
  .option('--transparent', 'leave the background out')
  .option('--no-shadows', 'switch self and ground shadows off')
  .option('--no-physics', 'leave physics out, as every render does: there is no simulation')
  .addOption(entryOption())
  .action(async (paths: string[], options: Options, command: Command) => {
    const { output, frame = 0, size, transparent = false, shadows, entry: entries = [] } = options;
    if (extname(output).toLowerCase() !== '.png') command.error(`error: ${output}: the output must end in .png`);
    // Bad input is refused before a browser is started for it.
    await openScene(paths.map(diskFile), { textures: false, choose: chooseEntries(entries) });
    const job: StillJob = { frame, size, transparent, shadows, entries };
    await writeAtomically(output, await runPageJob(job, paths));
  });
