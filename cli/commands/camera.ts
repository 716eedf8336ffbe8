import { Command } from 'commander';
import { sampleCameraAt } from '../../engine/files/export/samples.ts';
import { Evaluator } from '../../engine/playback/scene/evaluator.ts';
import { entryOption, framesOption } from '../base/arguments.ts';
import { type EntryOptions, openFiles } from '../base/open-files.ts';
import { printFrames } from '../base/print.ts';

export const camera = new Command('camera')
  .description('print the camera, as JSON')
  .argument('<files...>')
  .addOption(framesOption())
  .addOption(entryOption())
  .option('--json', 'print JSON, which this command always does')
  .action(async (paths: string[], options: EntryOptions & { frames: Iterable<number> }) => {
    const { project, models } = await openFiles(paths, options);
    const evaluator = new Evaluator(project, models);
    await printFrames({}, options.frames, (frame) => sampleCameraAt(evaluator, frame));
  });
