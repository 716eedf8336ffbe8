import type { Project } from '../../../engine/document/project.ts';
import type { Opened } from '../../../engine/files/open/opened.ts';
import { reportError, toast } from '../../base/state/toasts.ts';
import { checkVideo } from '../../editor/files/check-video.ts';
import { t as fileText } from '../../editor/files/messages.ts';
import { t } from '../../editor/sound/messages.ts';
import { songOf } from '../../editor/sound/song.ts';

/** Songs and videos, all as songs. Without any, it says that the rest are none. */
export function songsAmong(opened: readonly Opened[]): Opened[] {
  const hasSong = opened.some(({ kind }) => kind === 'sound' || kind === 'video');
  return opened.flatMap((item) => {
    if (item.kind === 'sound' || item.kind === 'video') return { ...item, kind: 'sound' as const };
    if (!hasSong) toast(fileText('files.noSound', { name: item.name }), 'error');
    return [];
  });
}

/** Leaves out a song or a video that cannot be decoded, saying why, so that it never takes the place of a good one. */
export async function playable(opened: readonly Opened[]): Promise<Opened[]> {
  const kept: Opened[] = [];
  for (const item of opened) {
    try {
      if (item.kind === 'sound') await songOf(item.file);
      if (item.kind === 'video') await checkVideo(item.file);
      kept.push(item);
    } catch (error) {
      reportError(error);
    }
  }
  return kept;
}

/** A song comes with its beats, unless the project has a grid for it already. */
export async function withBeats(project: Project, opened: readonly Opened[]): Promise<Project> {
  const item = opened.findLast(({ kind }) => kind === 'sound');
  if (item?.kind !== 'sound' || project.beats) return project;
  const { found } = (await songOf(item.file)).analysis;
  if (!found) toast(t('sound.noBeat', { name: item.name }), 'warning');
  return found ? { ...project, beats: found.grid } : project;
}
