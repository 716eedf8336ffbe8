import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { inDrawOrder } from '../../../engine/document/actors.ts';
import type { Actor } from '../../../engine/document/project.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { EditNumber } from '../../editor/state/edit-number.tsx';
import { edit, useEditor } from '../../editor/state/editor.ts';
import { Check, Field, Section } from '../../ui/fields.tsx';
import { t } from './messages.ts';

/** How an actor is drawn. None of it is keyed. */
export function LookSection({ actor }: { actor: Actor }): ReactNode {
  const actors = useEditor(({ project }) => project.actors);
  const change = (changes: Partial<Actor>): void => edit('actor.change', { actor: actor.id, change: changes });
  return (
    <Section title={t('inspector.look')}>
      <Field label={t('inspector.drawOrder')}>
        <span className="grow">
          {t('inspector.orderOf', { place: inDrawOrder(actors).indexOf(actor) + 1, total: actors.length })}
        </span>
        <CommandButton id="actor.earlier" icon={ChevronUp} />
        <CommandButton id="actor.later" icon={ChevronDown} />
      </Field>
      {actor.kind === 'model' && (
        <>
          <Field label={t('inspector.edge')}>
            <EditNumber
              label={t('inspector.edge')}
              value={actor.edgeScale}
              min={0}
              max={100}
              edit="actor.change"
              params={(edgeScale) => ({ actor: actor.id, change: { edgeScale } })}
            />
          </Field>
          <Check
            label={t('inspector.shadow')}
            checked={actor.selfShadow}
            onChange={(selfShadow) => change({ selfShadow })}
          />
        </>
      )}
      <Check
        label={t('inspector.groundShadow')}
        checked={actor.groundShadow !== false}
        onChange={(groundShadow) => change({ groundShadow })}
      />
      <Check label={t('inspector.additive')} checked={actor.additive} onChange={(additive) => change({ additive })} />
    </Section>
  );
}
