import { Command } from 'commander';
import { samplePoseAt } from '../../engine/files/export/samples.ts';
import { nthModel } from '../../engine/files/open/default-model.ts';
import { Simulation } from '../../engine/playback/physics/simulation.ts';
import { Evaluator } from '../../engine/playback/scene/evaluator.ts';
import { modelOf } from '../../engine/playback/skeleton/models.ts';
import { entryOption, framesOption, modelOption } from '../base/arguments.ts';
import { about, type EntryOptions, openFiles } from '../base/open-files.ts';
import { printFrames } from '../base/print.ts';
import { readBullet } from '../base/read-bullet.ts';

interface Options extends EntryOptions {
  readonly frames: Iterable<number>;
  readonly model?: number;
  readonly physics?: boolean;
}

export const pose = new Command('pose')
  .description('print the world position and rotation of every bone, as JSON')
  .argument('<files...>')
  .addOption(framesOption())
  .addOption(modelOption())
  .addOption(entryOption())
  .option('--physics', 'simulate hair and skirts')
  .option('--json', 'print JSON, which this command always does')
  .action(async (paths: string[], options: Options) => {
    const { project, models } = await openFiles(paths, options);
    const physics = options.physics ? new Simulation(await readBullet(), project, models) : undefined;
    const evaluator = new Evaluator(project, models, physics);
    const actor = about(paths, () => nthModel({ project, models }, options.model));
    // A motion without its model fails here, before anything is printed.
    about(paths, () => samplePoseAt(evaluator, actor, 0));
    const bones = modelOf(models, actor)?.bones.map(({ name }) => name);
    await printFrames({ bones }, options.frames, (frame) => samplePoseAt(evaluator, actor, frame));
  });
