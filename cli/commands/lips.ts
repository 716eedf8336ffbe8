import { Command, InvalidArgumentError, Option } from 'commander';
import { addActor } from '../../engine/document/actors.ts';
import type { Actor, Project } from '../../engine/document/project.ts';
import { NO_SELECTION } from '../../engine/document/selection.ts';
import { numberOfModel } from '../../engine/files/open/default-model.ts';
import { mouthMorphs } from '../../engine/playback/face/mouth-shapes.ts';
import { faceModelOf } from '../../engine/playback/face/stand-in-face.ts';
import { applyEdit } from '../../engine/tools/apply-edit.ts';
import type { Edit } from '../../engine/tools/edit/define-edit.ts';
import { say } from '../../engine/tools/face/messages.ts';
import { fillSyllables } from '../../engine/tools/lips/syllable-edits.ts';
import { LYRIC_LANGUAGES } from '../../engine/tools/lips/text/language.ts';
import { LIMITS } from '../../formats/base/limits.ts';
import { InputError, namingAsync } from '../../formats/base/message.ts';
import { entryOption, modelOption, parseInteger, parseNumber } from '../base/arguments.ts';
import { printNotes } from '../base/edit-flags.ts';
import { checkDefaultDancer } from '../base/edited-dancer.ts';
import { about } from '../base/open-files.ts';
import { readSyllables, type SyllableOptions } from '../base/read-syllables.ts';
import {
  checkOutput,
  type OutputOptions,
  type OutputScene,
  openForOutput,
  outputExporter,
  outputModel,
  outputOption,
  tracksOption,
  writeOutput,
} from '../base/write-output.ts';

interface Options extends OutputOptions, SyllableOptions {
  readonly offset: number;
}

function parseTrack(text: string): number {
  if (parseInteger(text) < 1) throw new InvalidArgumentError('Tracks are counted from 1.');
  return Number(text);
}

function parseOffset(text: string): number {
  if (Math.abs(parseNumber(text)) > LIMITS.frame)
    throw new InvalidArgumentError(`An offset is at most ${LIMITS.frame} frames either way.`);
  return Number(text);
}

/** The scene with its singer, who is made if the files hold no model. A project keeps the song that it had. */
function withSinger(scene: OutputScene, options: Options): [Project, Actor] {
  const { sound, soundOffset, beats, sections } = scene.source?.project ?? {};
  const project = sound ? { ...scene.project, sound, soundOffset, beats, sections } : scene.project;
  const actor = outputModel(scene, options);
  if (!actor) return addActor(project, { kind: 'model', name: 'Butai' });
  checkDefaultDancer(scene, options);
  if (mouthMorphs(faceModelOf(scene.models, actor), actor).length === 0) throw new InputError(say('lips.noMouth'));
  return [project, actor];
}

/** A text file that is neither LRC nor SRT is of no known kind. Here it can only have been meant as lyrics. */
function asUntimed(error: unknown): never {
  const isText =
    error instanceof InputError && error.reason.id === 'formats.unknown' && /\.(txt|lrc|srt)$/i.test(error.file ?? '');
  throw isText ? new InputError(say('lips.noTimes'), error.file) : error;
}

export const lips = new Command('lips')
  .description('key the mouth from a singing score, timed lyrics or a recording of the voice alone')
  .argument('<files...>')
  .addOption(outputOption())
  .option(
    '--track <n>',
    "the score's track, counted from 1 (default: the one that most likely has the lead)",
    parseTrack,
  )
  .option('--offset <frames>', "the frame of the score's first beat, or of the song's start", parseOffset, 0)
  .addOption(
    new Option('--language <name>', 'how to read Han characters and Latin letters (default: guessed)').choices(
      LYRIC_LANGUAGES,
    ),
  )
  .addOption(tracksOption(['all', 'morphs']))
  .addOption(modelOption())
  .addOption(entryOption())
  .action(async (paths: string[], options: Options, command: Command) => {
    checkOutput(command, options);
    const scene = await openForOutput(paths, { ...options, forLips: true }).catch(asUntimed);
    const [project, { id: actor }] = about(paths, () => withSinger(scene, options));
    const syllables = await namingAsync(paths.join(', '), () => readSyllables(scene, options));
    const params = { actor, syllables, offset: options.offset };
    const result = about(paths, () =>
      applyEdit(fillSyllables as Edit, params, { project, selection: NO_SELECTION }, scene.models),
    );
    const model = outputExporter(options)?.subject === 'scene' ? undefined : numberOfModel(project, { id: actor });
    const { output, tracks = 'all' } = options;
    await writeOutput(paths, { ...scene, project: result.project }, { output, model, tracks }, true);
    printNotes(result);
  });
