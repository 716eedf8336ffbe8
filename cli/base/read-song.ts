import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { assetKey } from '../../engine/document/project.ts';
import { say } from '../../engine/files/open/messages.ts';
import type { Scene } from '../../engine/files/open/open-scene.ts';
import type { DecodeJob } from '../../engine/tools/music/decode-job.ts';
import { InputError, naming } from '../../formats/base/message.ts';
import { say as sayOfSound } from '../../formats/sound/messages.ts';
import { readWav } from '../../formats/sound/read-wav.ts';
import type { Sound } from '../../formats/sound/sound.ts';

/** The bytes go through a temporary file, since they may have come out of a project or an archive. */
async function decodeInBrowser(bytes: Uint8Array, name: string): Promise<Uint8Array> {
  const folder = await mkdtemp(join(tmpdir(), 'butai-song-'));
  try {
    const path = join(folder, 'song');
    await writeFile(path, bytes);
    const { runPageJob } = await import('./headless-page.ts');
    return await runPageJob({ decode: name } satisfies DecodeJob, [path]);
  } catch (error) {
    const isUnnamed = error instanceof InputError && !error.message.startsWith(name);
    throw isUnnamed ? new InputError(error.reason, name) : error;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** A plain WAV is read here. Anything else starts a hidden browser. */
export async function decodeSound(bytes: Uint8Array, name: string): Promise<Sound> {
  const sound = naming(name, () => readWav(bytes)) ?? readWav(await decodeInBrowser(bytes, name));
  if (!sound) throw new InputError(sayOfSound('sound.undecodable'), name);
  return sound;
}

/** Returns undefined if the scene has no song, and throws if its song's file was not found. */
export async function readSong({ project: { sound }, media }: Scene): Promise<Sound | undefined> {
  if (!sound) return undefined;
  const file = media.get(assetKey(sound));
  if (!file) throw new InputError(say('open.songMissing', { name: sound.name }));
  return decodeSound(file.bytes, sound.name);
}
