import { Command } from 'commander';
import { NO_SELECTION } from '../../engine/document/selection.ts';
import { nthModel } from '../../engine/files/open/default-model.ts';
import { isStage } from '../../engine/files/open/is-stage.ts';
import { hasCamera } from '../../engine/playback/scene/shots.ts';
import { modelOf } from '../../engine/playback/skeleton/models.ts';
import type { EditResult } from '../../engine/tools/edit/define-edit.ts';
import { say } from '../../engine/tools/edit/mix-messages.ts';
import { danceClips } from '../../engine/tools/fit/stored-body.ts';
import { editOf, runEdit } from '../../engine/tools/registry.ts';
import { InputError } from '../../formats/base/message.ts';
import type { Model } from '../../formats/pmx/model.ts';
import { contactsOption, entryOption, modelOption, parseSize } from '../base/arguments.ts';
import { addEditFlags, printNotes } from '../base/edit-flags.ts';
import { checkDefaultDancer } from '../base/edited-dancer.ts';
import { about, openFiles } from '../base/open-files.ts';
import { withProgress } from '../base/print.ts';
import {
  checkOutput,
  extensionOf,
  type OutputOptions,
  openForOutput,
  outputModel,
  outputOption,
  replacedPart,
  tracksOption,
  writeOutput,
} from '../base/write-output.ts';

interface FitOptions extends OutputOptions {
  readonly from?: string;
  readonly fitted?: boolean;
  readonly size?: { readonly width: number; readonly height: number };
  readonly fromSize?: { readonly width: number; readonly height: number };
}

async function sourceModel(path: string): Promise<Model> {
  const { project, models } = await openFiles([path], {});
  const model = about([path], () => modelOf(models, nthModel({ project, models })));
  if (!model || isStage(model)) throw new InputError(say('mix.needsModel'), path);
  return model;
}

export const fit = addEditFlags(new Command('fit'), editOf('camera.fit'))
  .description('fit a motion or a camera to the model among the files')
  .argument('<files...>')
  .addOption(outputOption())
  .option('--from <model>', "the model that the motion or camera was made for (default: the proportions of MMD's Miku)")
  .addOption(contactsOption())
  .option('--size <WxH>', "the output size to fit a camera to, such as 1080x1920 (default: the project's)", parseSize)
  .option(
    '--from-size <WxH>',
    "the output size that the camera was made for (default: the project's, or 1920x1080)",
    parseSize,
  )
  .addOption(
    Object.assign(tracksOption(), {
      description: 'the keys to fit (default: camera if there is one among the files, or else all)',
    }),
  )

  .addOption(modelOption())
  .addOption(entryOption())
  .action(async (paths: string[], options: FitOptions, command: Command) => {
    checkOutput(command, options);
    const scene = await openForOutput(paths, options);
    const from = options.from === undefined ? undefined : await sourceModel(options.from);
    const { size, fromSize = scene.project.stage } = options;
    // A VMD holds a dance or a camera, so given both, the camera is fitted. A project gets both fitted.
    const both = extensionOf(options) === '.butai' && !options.tracks && !options.fitted;
    const hasOne = hasCamera(scene.project) && ['.vmd', '.butai'].includes(extensionOf(options));
    const tracks = options.tracks ?? (size ? 'camera' : (replacedPart(scene) ?? (hasOne ? 'camera' : undefined)));
    const result = about(paths, () => {
      const actor = outputModel(scene, options) ?? nthModel(scene);
      const start: EditResult = { project: scene.project, selection: NO_SELECTION };
      const fitsMotion = tracks !== 'camera' || (both && danceClips(scene.project, actor).length > 0);
      if (fitsMotion) checkDefaultDancer(scene, options);
      const moved = fitsMotion
        ? withProgress('Fitting the motion', (progress) =>
            runEdit('motion.fit', { actor: actor.id, from, contacts: options.contacts }, start, scene.models, {
              progress,
            }),
          )
        : start;
      if (tracks !== 'camera') return moved;
      const made = { from, actor: actor.id, fromAspect: fromSize.width / fromSize.height, fitted: options.fitted };
      const filmed = withProgress('Fitting the camera', (progress) =>
        runEdit('camera.fit', { ...made, size }, moved, scene.models, { progress }),
      );
      return { ...filmed, notes: [...(moved.notes ?? []), ...(filmed.notes ?? [])] };
    });
    await writeOutput(paths, { ...scene, project: result.project }, { ...options, tracks }, tracks === 'camera');
    printNotes(result);
  });
