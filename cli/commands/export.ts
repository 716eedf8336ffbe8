import { Command } from 'commander';
import { EXPORT_PARTS } from '../../engine/files/export/export-parts.ts';
import { entryOption, modelOption, parseFrame, parseRange } from '../base/arguments.ts';
import {
  checkOutput,
  extensionOf,
  type OutputOptions,
  openForOutput,
  outputOption,
  tracksOption,
  writeOutput,
} from '../base/write-output.ts';
import { writeSong } from '../base/write-song.ts';

/** The options that mean something for each kind of output. */
const OPTIONS_BY_EXTENSION: Readonly<Record<string, readonly (keyof OutputOptions)[]>> = {
  '.vmd': ['tracks', 'range', 'model', 'physics'],
  '.vpd': ['tracks', 'frame', 'model', 'physics'],
  '.glb': ['range', 'model', 'physics'],
  '.butai': ['pack', 'force'],
  '.wav': ['range'],
};

export const exportCommand = new Command('export')
  .description('write a motion (.vmd), a pose (.vpd), the animated scene (.glb), a project (.butai) or its song (.wav)')
  .argument('<files...>')
  .addOption(outputOption(['.wav']))
  .addOption(tracksOption(EXPORT_PARTS))
  .option('--range <a-b>', 'export only these frames, keyed at both ends and moved to frame 0', parseRange)
  .option('--frame <n>', 'the frame to save in a .vpd (default: 0)', parseFrame)
  .option('--physics', 'bake hair and skirts into keys that have physics switched off')
  .option('--pack', 'embed the models, textures and sound in a project')
  .option('--force', 'replace a project that a newer version of Butai saved')
  .addOption(modelOption())
  .addOption(entryOption())
  .action(async (paths: string[], options: OutputOptions, command: Command) => {
    checkOutput(command, options, ['.wav']);
    const extension = extensionOf(options);
    const stray = Object.values(OPTIONS_BY_EXTENSION)
      .flat()
      .find((name) => name in options && !OPTIONS_BY_EXTENSION[extension].includes(name));
    if (stray) command.error(`error: --${stray} does not apply to a ${extension} file`);
    const scene = await openForOutput(paths, options);
    const isChosen = options.tracks !== undefined || options.model !== undefined;
    await (extension === '.wav' ? writeSong(paths, scene, options) : writeOutput(paths, scene, options, isChosen));
  });
