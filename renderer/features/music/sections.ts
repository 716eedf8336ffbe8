import { create } from 'zustand';
import type { Project } from '../../../engine/document/project.ts';
import type { SongSection } from '../../../engine/document/song-sections.ts';
import { type SceneSection, sceneSections } from '../../../engine/tools/music/scene-sections.ts';
import { switchSubject } from '../../editor/state/focus.ts';
import { t } from './messages.ts';

export function sectionAt(project: Project, frame: number): SceneSection | undefined {
  return sceneSections(project).find(({ range }) => range[0] <= frame && frame < range[1] + 1);
}

/** What a section is called until it is named: its role, with a number if the song has several. */
export function defaultName(sections: readonly SongSection[], index: number): string {
  const alike = sections.filter(({ role }) => role === sections[index].role);
  const role = t(`music.role.${sections[index].role}`);
  return alike.length > 1 ? t('music.numbered', { role, number: alike.indexOf(sections[index]) + 1 }) : role;
}

export function sectionName(sections: readonly SongSection[], index: number): string {
  return sections[index].name ?? defaultName(sections, index);
}

/** The first other section of the same group. */
export function repeatedBy(sections: readonly SongSection[], index: number): number | undefined {
  const other = sections.findIndex(({ group }, at) => at !== index && group === sections[index].group);
  return other < 0 ? undefined : other;
}

/** True from a request to show the section's fields until they have been scrolled into view. */
export const useSectionWanted = create<boolean>(() => false);

export function showSection(): void {
  switchSubject({ subject: 'music' });
  useSectionWanted.setState(true);
}
