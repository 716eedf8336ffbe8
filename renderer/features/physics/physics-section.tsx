import type { ReactNode } from 'react';
import { findActor } from '../../../engine/document/project.ts';
import { hasPhysics, MAX_GRAVITY, physicsOf } from '../../../engine/playback/physics/settings.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { useAssets } from '../../editor/state/assets.ts';
import { beginEdit, edit, useEditor } from '../../editor/state/editor.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { mapDrag } from '../../ui/drag.ts';
import { Check, Field, Section } from '../../ui/fields.tsx';
import { changedNumber, NumberField } from '../../ui/number-field.tsx';
import { t } from './messages.ts';

function SceneFields(): ReactNode {
  const { gravity, direction, floor } = useEditor(({ project }) => physicsOf(project));
  return (
    <>
      <Field label={t('physics.gravity')}>
        <NumberField
          label={t('physics.gravity')}
          value={gravity}
          decimals={2}
          step={0.05}
          begin={() =>
            mapDrag(beginEdit('physics.change'), (by) => ({
              gravity: changedNumber(gravity, by, { min: -MAX_GRAVITY, max: MAX_GRAVITY }, false),
            }))
          }
        />
      </Field>
      <Field label={t('physics.direction')}>
        {['X', 'Y', 'Z'].map((name, axis) => (
          <NumberField
            key={name}
            label={t('physics.directionOf', { axis: name })}
            value={direction[axis]}
            axis={axis}
            decimals={2}
            step={0.01}
            begin={() =>
              mapDrag(beginEdit('physics.change'), (by) => {
                const [x, y, z] = direction.with(axis, changedNumber(direction[axis], by, { min: -1, max: 1 }, false));
                return { direction: [x, y, z] as const };
              })
            }
          />
        ))}
      </Field>
      <Check label={t('physics.floor')} checked={floor} onChange={(on) => edit('physics.change', { floor: on })} />
    </>
  );
}

/** At the foot of the inspector, for a model that has something to simulate. */
export function PhysicsSection(): ReactNode {
  const focused = useFocus(({ subject, actor }) => (subject === 'actor' ? actor : undefined));
  const actor = useEditor(({ project }) => findActor(project, focused));
  const swings = useAssets(({ models }) => hasPhysics(models, actor));
  if (!actor || !swings) return null;
  return (
    <Section title={t('physics.title')} tools={<CommandButton id="physics.span" label={t('physics.span')} />}>
      <Check
        label={t('physics.simulate')}
        checked={actor.physics !== false}
        onChange={(physics) => edit('actor.change', { actor: actor.id, change: { physics } })}
      />
      <SceneFields />
    </Section>
  );
}
