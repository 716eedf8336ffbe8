import { create } from 'zustand';
import { assetKey } from '../../../engine/document/project.ts';
import type { Media } from '../../../engine/files/open/load-model.ts';
import type { Sound } from '../../../formats/sound/sound.ts';
import { runTask } from '../../base/state/tasks.ts';
import { reportError } from '../../base/state/toasts.ts';
import { useAssets } from '../state/assets.ts';
import { useEditor } from '../state/editor.ts';
import { useMediaLength } from '../state/media-length.ts';
import { loadSong, type Song } from './load-song.ts';
import { t } from './messages.ts';

/** The document's song, once it is decoded. */
export const useSong = create<{ readonly song?: Song }>(() => ({}));

/** A view of the buffer's samples, not a copy. */
export function soundIn(buffer: AudioBuffer): Sound {
  const channels = Array.from({ length: buffer.numberOfChannels }, (_, channel) => buffer.getChannelData(channel));
  return { rate: buffer.sampleRate, channels };
}

/** Only the latest song is cached, since a decoded song is large. */
let latest: { readonly hash: string; readonly song: Promise<Song> } | undefined;

/** Decodes and analyses a file, with progress. */
export function songOf(file: Media): Promise<Song> {
  const { hash, name } = file.ref;
  const shown = useSong.getState().song;
  if (shown?.hash === hash) return Promise.resolve(shown);
  if (latest?.hash === hash) return latest.song;
  const song = runTask(t('sound.reading', { name }), async ({ signal }) => loadSong(file, signal));
  latest = { hash, song };
  song.catch(() => {
    if (latest?.song === song) latest = undefined;
  });
  return song;
}

function currentFile(): Media | undefined {
  const { sound } = useEditor.getState().project;
  return sound && useAssets.getState().media.get(assetKey(sound));
}

/** Whether the document's song is still being decoded, as just after opening a project or undoing a change of song. */
export function isSongLoading(): boolean {
  const hash = currentFile()?.ref.hash;
  return hash !== undefined && latest?.hash === hash && useSong.getState().song?.hash !== hash;
}

/** Waits for the document's song. Undefined if it has none, or if the file was not found. */
export async function currentSong(): Promise<Song | undefined> {
  const file = currentFile();
  const song = file && (await songOf(file));
  if (file === currentFile() && song !== useSong.getState().song) useSong.setState({ song });
  return song;
}

let watched: Media | undefined;

function follow(): void {
  const file = currentFile();
  if (file === watched) return;
  watched = file;
  if (useSong.getState().song?.hash !== file?.ref.hash) useSong.setState({ song: undefined });
  currentSong().catch(reportError);
}

useSong.subscribe(({ song }) => useMediaLength.setState({ song: song?.analysis.seconds }));
useEditor.subscribe(follow);
useAssets.subscribe(follow);
