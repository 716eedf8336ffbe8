import { Command } from 'commander';
import { assetKey } from '../../engine/document/project.ts';
import { say } from '../../engine/files/open/messages.ts';
import { analyseSong } from '../../engine/tools/music/analyse-song.ts';
import { tempoRange } from '../../engine/tools/music/tempo-map.ts';
import { InputError } from '../../formats/base/message.ts';
import { openFiles } from '../base/open-files.ts';
import { print, toJson } from '../base/print.ts';
import { decodeSound } from '../base/read-song.ts';

export const beats = new Command('beats')
  .description('find the tempo, beats, bars and sections of a song; compressed sound needs a Chromium-family browser')
  .argument('<files...>', 'a song, a video, or a project that has a song')
  .option('--json', 'print JSON, with the time of every beat, bar and section')
  .action(async (paths: string[], { json }: { json?: boolean }) => {
    const { project, media } = await openFiles(paths, {});
    const ref = project.sound ?? project.reference?.file;
    const file = ref && media.get(assetKey(ref));
    if (!file)
      throw new InputError(ref ? say('open.songMissing', { name: ref.name }) : say('open.noSong'), paths.join(', '));
    const { found, sections } = analyseSong(await decodeSound(file.bytes, ref.name));
    if (!found) throw new InputError(say('open.noBeat'), ref.name);
    const { bpm, beatsPerBar } = found.grid;
    const { bars } = found;
    const range = tempoRange(found.grid)?.map(Math.round);
    const summary = `${bpm} beats a minute${range ? ` (changing, from ${range[0]} to ${range[1]})` : ''}, ${beatsPerBar} to a bar; ${bars.length} bars from ${bars[0].toFixed(3)} s`;
    await print(`${json ? toJson({ bpm, beatsPerBar, beats: found.beats, bars, sections }) : summary}\n`);
  });
