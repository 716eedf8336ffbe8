import { Command, Option } from 'commander';
import { say } from '../../engine/files/open/messages.ts';
import { describeOffset, suggestOffset } from '../../engine/tools/line-up/suggest-offset.ts';
import { analyseSong, withAnalysis } from '../../engine/tools/music/analyse-song.ts';
import { InputError } from '../../formats/base/message.ts';
import { entryOption } from '../base/arguments.ts';
import { about, type EntryOptions, openFiles } from '../base/open-files.ts';
import { print, toJson, withProgress } from '../base/print.ts';
import { readSong } from '../base/read-song.ts';
import { extensionOf, openForOutput, writeOutput } from '../base/write-output.ts';

interface Options extends EntryOptions {
  readonly json?: boolean;
  readonly output?: string;
}

export const offset = new Command('offset')
  .description("suggest the frame on which a song starts, from the dance's lip keys and accents")
  .argument('<files...>', 'a song and its dance, or a project that has both')
  .option('--json', 'print JSON')
  .addOption(new Option('-o, --output <file>', 'also write a project (.butai) or the song (.wav) with that offset'))
  .addOption(entryOption())
  .action(async (paths: string[], { json, output, ...options }: Options, command: Command) => {
    if (output !== undefined && !['.butai', '.wav'].includes(extensionOf({ output })))
      command.error('error: the output must end in .butai or .wav');
    const scene = await (output === undefined
      ? openFiles(paths, options)
      : openForOutput(paths, { ...options, output }));
    const song = await readSong(scene);
    if (!song) throw new InputError(say('open.noSong'), paths.join(', '));
    const heard = analyseSong(song);
    const suggested = about(paths, () =>
      withProgress('Listening', (progress) => suggestOffset(scene.project, scene.models, heard, progress)),
    );
    if (!suggested) throw new InputError(describeOffset(suggested), paths.join(', '));
    const project = { ...withAnalysis(scene.project, heard), soundOffset: suggested.offset };
    if (output !== undefined) await writeOutput(paths, { ...scene, project }, { output });
    await print(`${json ? toJson(suggested) : describeOffset(suggested).text}\n`);
  });
