import { Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ActorId } from '../../../engine/document/project.ts';
import { labelOf } from '../../../engine/tools/registry.ts';
import { attempt } from '../../base/state/toasts.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { titleOf } from '../../commands/registry.ts';
import { clock } from '../../editor/state/clock.ts';
import { edit, editing, history, useEditor } from '../../editor/state/editor.ts';
import { shownProject } from '../../editor/state/keying.ts';
import { Button } from '../../ui/button.tsx';
import { Check, Field, optionsOf, Select } from '../../ui/fields.tsx';
import { closing, Modal } from '../../ui/modal.tsx';
import { applyExpression, expressionNames } from './face-state.ts';
import { t } from './messages.ts';

interface DialogProps {
  readonly actor: ActorId;
  close(): void;
}

/** Saves the face as it is shown, including unkeyed changes, without keying them. */
function saveExpression(actor: ActorId, name: string): void {
  const frame = clock.pause();
  const save = editing('expressions.save', { actor, frame, name });
  history.apply(labelOf('expressions.save'), (state) => {
    const { expressions } = save({ ...state, project: shownProject(frame) }).project;
    return { ...state, project: { ...state.project, expressions } };
  });
}

export function SaveExpressionDialog({ actor, close }: DialogProps): ReactNode {
  const [typed, setTyped] = useState('');
  const name = typed.trim();
  const run = (): void => {
    saveExpression(actor, name);
    close();
  };
  const label = t(expressionNames().includes(name) ? 'faces.replace' : 'faces.save');
  return (
    <Modal title={titleOf('expressions.save')} width={340} close={close} action={{ label, disabled: name === '', run }}>
      <Field label={t('faces.expressionName')}>
        <input
          className="input"
          data-first
          aria-label={t('faces.expressionName')}
          maxLength={100}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </Field>
    </Modal>
  );
}

export function ApplyExpressionDialog({ actor, close }: DialogProps): ReactNode {
  const names = expressionNames();
  const [name, setName] = useState(names[0]);
  const [additive, setAdditive] = useState(false);
  const run = closing(close, () => applyExpression(actor, name, additive));
  return (
    <Modal title={titleOf('expressions.apply')} width={340} close={close} action={{ label: t('faces.apply'), run }}>
      <Select
        label={t('faces.expression')}
        value={name}
        options={optionsOf(names, (value) => value)}
        onChange={setName}
      />
      <Check label={t('faces.additive')} checked={additive} onChange={setAdditive} />
    </Modal>
  );
}

export function Expressions({ actor }: { actor: ActorId }): ReactNode {
  const expressions = useEditor(({ project }) => project.expressions) ?? [];
  return (
    <section className="row expressions" aria-label={t('faces.expressions')}>
      <div className="row wrap grow">
        {expressions.length === 0 && <span className="quiet">{t('faces.noExpressions')}</span>}
        {expressions.map(({ name }) => (
          <span key={name} className="expression">
            <button
              type="button"
              className="clip"
              title={t('faces.applyTip', { name })}
              onClick={({ shiftKey }) => attempt(() => applyExpression(actor, name, shiftKey))}
            >
              {name}
            </button>
            <Button
              label={t('faces.remove', { name })}
              icon={X}
              look="bare"
              onClick={() => edit('expressions.remove', { name })}
            />
          </span>
        ))}
      </div>
      <CommandButton id="expressions.save" icon={Plus} />
    </section>
  );
}
