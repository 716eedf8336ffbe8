import { clipsOfActor } from '../../../engine/document/library.ts';
import { clipOf, findActor, type Project } from '../../../engine/document/project.ts';
import { NO_SELECTION } from '../../../engine/document/selection.ts';
import { hasKeys } from '../../../engine/files/open/default-model.ts';
import { suitedActors } from '../../../engine/files/open/suited-actors.ts';
import { type Models, modelOf } from '../../../engine/playback/skeleton/models.ts';
import { runEdit } from '../../../engine/tools/registry.ts';
import { ask } from '../../ui/modal.tsx';

import { t } from './messages.ts';

/** Offers to move an existing motion to a newly opened model that has no keys and that it suits better. */
export async function offerToReassign(before: Project, after: Project, models: Models): Promise<Project> {
  let project = after;
  for (const { id } of before.actors) {
    const holder = findActor(project, id);
    if (holder?.kind !== 'model' || !modelOf(models, holder) || !hasKeys(project, holder)) continue;
    const clip = clipOf(project, clipsOfActor(holder)[0]);
    const suited = suitedActors(project, project.actors, models, clip);
    const recipient = suited.includes(holder)
      ? undefined
      : suited.find((actor) => !findActor(before, actor.id) && !hasKeys(project, actor));
    if (!recipient) continue;
    const names = { motion: clip.name, name: recipient.name, holder: holder.name };
    if (await ask(t('open.moveTitle', names), t('open.moveText', names), { move: t('open.move', names) }))
      ({ project } = runEdit(
        'actor.swapMotions',
        { from: id, to: recipient.id },
        { project, selection: NO_SELECTION },
        models,
      ));
  }
  return project;
}
