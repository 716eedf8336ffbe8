import type { Actor, ActorId } from '../../../engine/document/project.ts';
import { labelsOf } from '../../../engine/files/open/model-labels.ts';
import type { Option } from '../../ui/fields.tsx';

/** Dropdown options for choosing one of these actors. */
export function modelOptions(actors: readonly Actor[]): Option<ActorId>[] {
  const labels = labelsOf(actors);
  return actors.map(({ id }, at) => ({ value: id, label: labels[at] }));
}
