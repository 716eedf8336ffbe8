import { type ReactNode, useState } from 'react';
import { actorName } from '../../../engine/document/actor-names.ts';
import { clipsOfActor } from '../../../engine/document/library.ts';
import { type Actor, clipOf, findActor } from '../../../engine/document/project.ts';
import { hasKeys } from '../../../engine/files/open/default-model.ts';
import { suitedActors } from '../../../engine/files/open/suited-actors.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { edit, useEditor } from '../../editor/state/editor.ts';
import { switchSubject } from '../../editor/state/focus.ts';
import { modelOptions } from '../../editor/state/model-options.ts';
import { SelectField } from '../../ui/fields.tsx';
import { Modal } from '../../ui/modal.tsx';
import { t } from './messages.ts';

export function GiveMotionDialog({ actor, close }: { actor: Actor; close(): void }): ReactNode {
  const [{ project }, { models }] = [useEditor(), useAssets()];
  const others = project.actors.filter(({ kind, id }) => kind === 'model' && id !== actor.id);
  const suited = suitedActors(project, others, models, clipOf(project, clipsOfActor(actor)[0]));
  const [id, setId] = useState((suited.find((other) => !hasKeys(project, other)) ?? suited[0] ?? others[0]).id);
  const target = findActor(project, id);
  const run = (): void => {
    edit('actor.swapMotions', { from: actor.id, to: id });
    switchSubject({ subject: 'actor', actor: id });
    close();
  };
  return (
    <Modal
      title={t('scene.giveTitle', { name: actorName(project, actor) })}
      close={close}
      action={{ label: t('scene.give'), run }}
    >
      <SelectField label={t('scene.giveTo')} value={id} options={modelOptions(others)} onChange={setId} />
      {target && hasKeys(project, target) && (
        <p>{t('scene.giveSwaps', { name: actorName(project, target), holder: actorName(project, actor) })}</p>
      )}
    </Modal>
  );
}
