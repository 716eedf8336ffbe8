import type { ReactNode } from 'react';
import { findActor } from '../../../engine/document/project.ts';
import { hasFloor, hasPhysics } from '../../../engine/playback/physics/settings.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { useAssets } from '../../editor/state/assets.ts';
import { edit, useEditor } from '../../editor/state/editor.ts';
import { switchSubject, useFocus } from '../../editor/state/focus.ts';
import { Button } from '../../ui/button.tsx';
import { Check, Section } from '../../ui/fields.tsx';
import { t } from './messages.ts';

/** At the foot of the inspector, for a model that has something to simulate. */
export function PhysicsSection(): ReactNode {
  const focused = useFocus(({ subject, actor }) => (subject === 'actor' ? actor : undefined));
  const actor = useEditor(({ project }) => findActor(project, focused));
  const isSimulated = useAssets(({ models }) => hasPhysics(models, actor));
  const floor = useEditor(({ project }) => hasFloor(project));
  if (!actor || !isSimulated) return null;
  return (
    <Section title={t('physics.title')} tools={<CommandButton id="physics.span" label={t('physics.span')} />}>
      <Check
        label={t('physics.simulate')}
        checked={actor.physics !== false}
        onChange={(physics) => edit('actor.change', { actor: actor.id, change: { physics } })}
      />
      <Check label={t('physics.floor')} checked={floor} onChange={(on) => edit('physics.change', { floor: on })} />
      <Button label={t('physics.gravity')} onClick={() => switchSubject({ subject: 'gravity' })} />
    </Section>
  );
}
