import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { create } from 'zustand';
import type { SyllableBlock } from '../../../engine/document/face.ts';
import { MAX_STRENGTH, MOUTH_SHAPES, SHAPE_KANA } from '../../../engine/document/syllables.ts';
import { mean } from '../../../engine/math/numbers.ts';
import { attempt } from '../../base/state/toasts.ts';
import { BlockStart } from '../../editor/state/block-start.tsx';
import { EditNumber } from '../../editor/state/edit-number.tsx';
import { edit } from '../../editor/state/editor.ts';
import type { PickedBlocks } from '../../editor/state/picked-blocks.ts';
import { Button } from '../../ui/button.tsx';
import { Check, Field, Section } from '../../ui/fields.tsx';
import { t } from './messages.ts';
import { MOST_SHOWN, retype, shownText } from './retype.ts';

/** Is set to ask for the focus in the field of the selected syllables' text. */
export const useRetyping = create(() => false);

function TextField({ picked, text }: { picked: PickedBlocks; text: string }): ReactNode {
  const [typed, setTyped] = useState<{ readonly text: string; readonly picked: PickedBlocks }>();
  const [input, isWanted] = [useRef<HTMLInputElement>(null), useRetyping()];
  useEffect(() => {
    // Wait for a menu to give the focus back.
    const timer = setTimeout(() => {
      if (isWanted) input.current?.select();
      useRetyping.setState(false);
    });
    return () => clearTimeout(timer);
  }, [isWanted]);
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.nativeEvent.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    if (event.key === 'Escape') event.currentTarget.value = '';
    event.currentTarget.blur();
  };
  return (
    <input
      ref={input}
      className="input"
      aria-label={t('lips.text')}
      title={t('lips.textTip')}
      spellCheck={false}
      value={typed?.text ?? text}
      onChange={({ target }) => setTyped({ text: target.value, picked })}
      onKeyDown={onKeyDown}
      onBlur={({ target }) => {
        if (typed && target.value.trim() !== '') attempt(() => retype(typed.picked, typed.text));
        setTyped(undefined);
      }}
    />
  );
}

export function SyllableFields({ picked, row }: { picked: PickedBlocks; row: readonly SyllableBlock[] }): ReactNode {
  const { actor, blocks } = picked;
  const chosen = blocks.map((at) => row[at]);
  const strength = mean(chosen.map((block) => block.strength));
  // Several syllables keep their differences.
  const strengthsFor = (wanted: number): number[] =>
    chosen.map((block) => Math.max(0, Math.min(MAX_STRENGTH, block.strength + wanted - strength)));
  const text = chosen.slice(0, MOST_SHOWN).map(shownText).join(' ');
  return (
    <Section title={t('lips.selected', { count: blocks.length })}>
      <Field label={t('lips.text')}>
        <TextField picked={picked} text={text} />
      </Field>
      <div className="row evenly">
        {MOUTH_SHAPES.map((vowel) => (
          <Button
            key={vowel}
            label={`${SHAPE_KANA[vowel]} ${vowel}`}
            pressed={chosen.every((block) => block.vowel === vowel)}
            onClick={() => edit('syllables.change', { actor, blocks, vowel })}
          />
        ))}
      </div>
      <Field label={t('lips.strength')}>
        <EditNumber
          edit="syllables.change"
          label={t('lips.strength')}
          value={strength}
          min={0}
          max={MAX_STRENGTH}
          params={(wanted) => ({ actor, blocks, strengths: strengthsFor(wanted) })}
        />
      </Field>
      <Field label={t('lips.start')}>
        <BlockStart picked={picked} label={t('lips.start')} />
      </Field>
      <Check
        label={t('lips.closes')}
        checked={chosen.every(({ onset }) => onset === 'n')}
        onChange={(closes) => edit('syllables.change', { actor, blocks, closes })}
      />
    </Section>
  );
}
