import { Command, Option } from 'commander';
import type { Project } from '../../engine/document/project.ts';
import { NO_SELECTION } from '../../engine/document/selection.ts';
import { nthModel } from '../../engine/files/open/default-model.ts';
import { say } from '../../engine/files/open/messages.ts';
import { applyEdit } from '../../engine/tools/apply-edit.ts';
import { styleOfCamera } from '../../engine/tools/camera/storyboard/style-of-camera.ts';
import type { Style } from '../../engine/tools/camera/storyboard/styles.ts';
import { analyseSong, withAnalysis } from '../../engine/tools/music/analyse-song.ts';
import { editOf } from '../../engine/tools/registry.ts';
import { entryOption, modelOption, parseFrame, parseRange, parseSize } from '../base/arguments.ts';
import { addEditFlags, paramsFromFlags, printNotes } from '../base/edit-flags.ts';
import { about, openFiles } from '../base/open-files.ts';
import { warn, withProgress } from '../base/print.ts';
import { readSong } from '../base/read-song.ts';
import {
  checkOutput,
  extensionOf,
  type OutputOptions,
  openForOutput,
  outputOption,
  writeOutput,
} from '../base/write-output.ts';

interface Options extends OutputOptions {
  readonly size?: { readonly width: number; readonly height: number };
  readonly take?: number;
  readonly like?: string;
}

async function styleIn(path: string): Promise<Style> {
  const { project } = await openFiles([path], {});
  return about([path], () => styleOfCamera(project));
}

export const directCommand = addEditFlags(new Command('direct'), editOf('camera.direct'))
  .description('make a camera for a model and its dance, cut to the song or else to the rhythm of the dance')
  .argument('<files...>')
  .addOption(outputOption())

  .option('--range <a-b>', 'direct only these frames, and keep the rest of the camera among the files', parseRange)
  .addOption(
    new Option('--take <frame>', 'make another take of only the shot at this frame')
      .argParser(parseFrame)
      .conflicts(['range', 'pace']),
  )
  .addOption(
    new Option(
      '--like <camera>',
      'take the pace, sizes, angles, lenses and moves from the camera in this file',
    ).conflicts(['style', 'pace']),
  )
  .option('--size <WxH>', "the output size to frame for (default: the project's, or 1920x1080)", parseSize)
  .addOption(
    Object.assign(modelOption(), { description: 'film only this model, counted from 1 (default: every dancer)' }),
  )
  .addOption(entryOption())
  .action(async (paths: string[], options: Options, command: Command) => {
    const { output, range, take, model, size } = options;
    checkOutput(command, { ...options, tracks: 'camera' });
    if (!['.vmd', '.butai'].includes(extensionOf(options)))
      command.error('error: the output must end in .vmd or .butai');
    const like = options.like === undefined ? undefined : await styleIn(options.like);
    const scene = await openForOutput(paths, options);
    const song = take === undefined ? await readSong(scene) : undefined;
    const heard = song && analyseSong(song);
    const timed = heard ? withAnalysis(scene.project, heard) : scene.project;
    if (heard && !timed.beats) warn(`${scene.project.sound?.name}: ${say('open.noBeat').text}`);
    const project: Project = { ...timed, stage: { ...scene.project.stage, ...size } };
    const result = about(paths, () => {
      const actor = model === undefined ? undefined : nthModel(scene, model).id;
      const edit = editOf(take === undefined ? 'camera.direct' : 'shots.take');
      const params = paramsFromFlags(command, edit, {
        actor,
        range,
        like,
        song: heard,
        frame: take && Math.floor(take),
      });
      return withProgress('Directing', (progress) =>
        applyEdit(edit, params, { project, selection: NO_SELECTION }, scene.models, { progress }),
      );
    });
    await writeOutput(paths, { ...scene, project: result.project }, { output, tracks: 'camera' }, true);
    printNotes(result);
  });
