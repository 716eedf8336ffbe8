import type { Project } from '../../../engine/document/project.ts';
import type { Opened } from '../../../engine/files/open/opened.ts';
import { withAnalysis } from '../../../engine/tools/music/analyse-song.ts';
import { reportError, toast } from '../../base/state/toasts.ts';
import { checkVideo } from '../../editor/files/check-video.ts';
import { t as fileText } from '../../editor/files/messages.ts';
import { t } from '../../editor/sound/messages.ts';
import { songOf } from '../../editor/sound/song.ts';

/** Keeps the songs and videos, treating both as songs. If there are none, reports each file as not a song. */
export function songsAmong(opened: readonly Opened[]): Opened[] {
  const hasSong = opened.some(({ kind }) => kind === 'sound' || kind === 'video');
  return opened.flatMap((item) => {
    if (item.kind === 'sound' || item.kind === 'video') return { ...item, kind: 'sound' as const };
    if (!hasSong) toast(fileText('files.noSound', { name: item.name }), 'error');
    return [];
  });
}

/** Drops and reports each song or video that cannot be decoded, so that it never replaces a good one. */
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

/** Gives the project the beats and sections of a newly opened song, unless it has its own already. */
export async function withBeats(project: Project, opened: readonly Opened[]): Promise<Project> {
  const item = opened.findLast(({ kind }) => kind === 'sound');
  if (item?.kind !== 'sound' || (project.beats && project.sections)) return project;
  const { analysis } = await songOf(item.file);
  if (!analysis.found && !project.beats) toast(t('sound.noBeat', { name: item.name }), 'warning');
  return withAnalysis(project, analysis);
}
