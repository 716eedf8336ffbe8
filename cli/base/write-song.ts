import { say } from '../../engine/files/open/messages.ts';
import { linedUp } from '../../engine/tools/music/song-span.ts';

import { InputError, naming } from '../../formats/base/message.ts';
import { writeWav } from '../../formats/sound/write-wav.ts';

import { readSong } from './read-song.ts';
import { saveOutput } from './save-output.ts';
import type { OutputOptions, OutputScene } from './write-output.ts';

/** The song with its offset applied, so that it starts on frame 0 as MMD wants. */
export async function writeSong(
  paths: readonly string[],
  scene: OutputScene,
  { output, range }: OutputOptions,
): Promise<void> {
  const sound = await readSong(scene);
  if (!sound) throw new InputError(say('open.noSong'), paths.join(', '));
  await saveOutput(output, writeWav(naming(output, () => linedUp(sound, scene.project.soundOffset, range))), scene);
}
