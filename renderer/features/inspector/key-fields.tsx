import type { ReactNode } from 'react';
import { possibleShift } from '../../../engine/tools/keys/plan-move.ts';
import { clock } from '../../editor/state/clock.ts';
import { beginEdit, history, timelineState } from '../../editor/state/editor.ts';
import { Button } from '../../ui/button.tsx';
import { applyAtOnce, type Drag, mapDrag } from '../../ui/drag.ts';
import { Check, Field, Section } from '../../ui/fields.tsx';
import { changedNumber, NumberField, type NumberFieldProps } from '../../ui/number-field.tsx';
import type { NumberChange } from '../../ui/parse-number.ts';
import { t } from './messages.ts';
import type { Inspected } from './use-inspected.ts';

export const AXES = ['X', 'Y', 'Z'] as const;

interface ValueProps extends Omit<NumberFieldProps, 'value' | 'begin'> {
  readonly of: Inspected;
  readonly index: number;
  /** The field shows the stored number times `scale`, plus `offset`. */
  readonly scale?: number;
  readonly offset?: number;
}

export function KeyValue({ of, index, scale = 1, offset = 0, ...looks }: ValueProps): ReactNode {
  const toStored = ({ multiply, add }: NumberChange): NumberChange => ({
    multiply,
    add: (multiply * offset + add - offset) / scale,
  });
  return (
    <NumberField
      {...looks}
      value={of.key.values[index] * scale + offset}
      begin={() => mapDrag(of.begin('values', index), toStored)}
    />
  );
}

/** Three numbers in a row, from `index` on. */
export function KeyVector({
  scales,
  names = AXES,
  caption,
  ...props
}: ValueProps & { scales?: readonly number[]; names?: readonly string[]; caption?: string }): ReactNode {
  return (
    <Field label={caption ?? props.label}>
      {names.map((name, axis) => (
        <KeyValue
          key={name}
          {...props}
          label={`${props.label} ${name}`}
          axis={axis}
          index={props.index + axis}
          scale={scales?.[axis] ?? props.scale}
        />
      ))}
    </Field>
  );
}

export function setFlag(of: Inspected, index: number, value: number): void {
  applyAtOnce(of.begin('flags', index), { multiply: 0, add: value });
}

export function KeySwitch({ of, index = 0, label }: { of: Inspected; index?: number; label: string }): ReactNode {
  return (
    <Check label={label} checked={Boolean(of.key.flags?.[index])} onChange={(on) => setFlag(of, index, Number(on))} />
  );
}

function beginMoving({ key: { frame }, keys }: Inspected): Drag<NumberChange> {
  const drag = beginEdit('keys.shift', keys);
  const base = { ...timelineState(), selection: keys ?? history.committed.selection };
  return {
    ...drag,
    preview(change) {
      const by = possibleShift(base, changedNumber(frame, change, { min: 0, max: 2 ** 31 }, true) - frame);
      drag.preview({ by });
      clock.seek(frame + by);
    },
  };
}

/** A track's fields, under a heading that says which key they belong to. */
export function KeySection({ of, name, children }: { of: Inspected; name: string; children: ReactNode }): ReactNode {
  const { keys, count, unkeyed, setKey } = of;
  const frame = of.key.frame;
  const state = unkeyed ? 'unkeyed' : !keys ? 'between' : count > 1 ? 'atKeys' : 'atKey';

  return (
    <Section title={t(`inspector.${state}`, { name, count, frame: String(frame) })}>
      <Field label={t('inspector.frame')}>
        {keys ? (
          <NumberField
            label={t('inspector.keyFrame')}
            value={frame}
            decimals={0}
            step={0.25}
            begin={() => beginMoving(of)}
          />
        ) : (
          <span className="grow set-key">
            <Button label={t('inspector.setKey')} onClick={setKey} />
          </span>
        )}
      </Field>
      {children}
    </Section>
  );
}
