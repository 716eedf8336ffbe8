import type { ClipId } from '../../../engine/document/clip.ts';
import type { Layer } from '../../../engine/document/layers.ts';
import { isCorrections, userOf } from '../../../engine/document/library.ts';
import { clipOf, type Project } from '../../../engine/document/project.ts';
import { t } from './messages.ts';

export function clipName(project: Project, clip: ClipId): string {
  const user = userOf(project, clip);
  return clipOf(project, clip).name || t(user && isCorrections(user, clip) ? 'clips.corrections' : 'clips.unnamed');
}

export function layerName({ name, corrects }: Layer, index: number): string {
  if (!name && corrects) return t('clips.corrections');
  return name || (index === 0 ? t('clips.base') : t('clips.layerNumber', { number: index + 1 }));
}
