import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import { writeWav } from '../../../formats/sound/write-wav.ts';
import { linedUp } from '../../tools/music/song-span.ts';
import { say } from '../open/messages.ts';
import { defineExporter } from './define-exporter.ts';

/** Writes the song with its offset applied, so that it starts on frame 0 as MMD expects. */
export const wavExporter = defineExporter({
  id: 'song.export',
  extension: 'wav',
  title: 'Export the song as WAV…',
  fileType: 'WAV sound',
  help: 'the song',
  subject: 'song',
  options: ['range'],
  params: z.object({}),
  write({ project, song, range }) {
    if (!song) throw new InputError(say('open.noSong'));
    return { bytes: writeWav(linedUp(song, project.soundOffset, range)), warnings: [] };
  },
});
