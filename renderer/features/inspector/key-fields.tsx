import type { ReactNode } from 'react';
import type { Channel, FlagField, ValueField } from '../../../engine/document/track-fields.ts';
import { TRACK_CHANNELS, TRACK_KINDS } from '../../../engine/document/track-kinds.ts';
import { possibleShift } from '../../../engine/tools/keys/plan-move.ts';
import { clock } from '../../editor/state/clock.ts';
import { beginEdit, history, timelineState } from '../../editor/state/editor.ts';
import { fieldName } from '../../editor/state/track-names.ts';
import { Button } from '../../ui/button.tsx';
import { applyAtOnce, type Drag, mapDrag } from '../../ui/drag.ts';
import { Check, Field, Section, Select } from '../../ui/fields.tsx';
import { changedNumber, NumberField } from '../../ui/number-field.tsx';
import type { NumberChange } from '../../ui/parse-number.ts';
import { t } from './messages.ts';
import type { Inspected } from './use-inspected.ts';

export const AXES = ['X', 'Y', 'Z'] as const;

function KeyValue({ of, channel, label }: { of: Inspected; channel: Channel; label: string }): ReactNode {
  const { field, index, component, axis, scale, offset } = channel;
  const toStored = ({ multiply, add }: NumberChange): NumberChange => ({
    multiply,
    add: (multiply * offset + add - offset) / scale,
  });
  return (
    <NumberField
      label={`${label} ${axis}`.trim()}
      axis={axis ? component : undefined}
      unit={field.unit}
      decimals={field.decimals}
      step={field.step}
      value={of.key.values[index] * scale + offset}
      begin={() => mapDrag(of.begin('values', index), toStored)}
    />
  );
}

interface FieldProps {
  readonly of: Inspected;
  readonly field: ValueField;
  /** The name for screen readers, where the caption alone would be ambiguous. */
  readonly label?: string;
  /** Controls that share the row. */
  readonly children?: ReactNode;
}

/** A row with one of the fields that `TRACK_KINDS` gives the track. */
export function KeyField({ of, field, label = fieldName(field.label), children }: FieldProps): ReactNode {
  const channels = TRACK_CHANNELS[of.place.kind].filter((channel) => channel.field === field);
  return (
    <Field label={fieldName(field.label)}>
      {channels.map((channel) => (
        <KeyValue key={channel.index} of={of} channel={channel} label={label} />
      ))}
      {children}
    </Field>
  );
}

export function KeyFlag({
  of,
  index,
  flag: { label, choices },
}: {
  of: Inspected;
  index: number;
  flag: FlagField;
}): ReactNode {
  const value = of.key.flags?.[index] ?? 0;
  if (!choices)
    return <Check label={fieldName(label)} checked={value !== 0} onChange={(on) => setFlag(of, index, Number(on))} />;
  return (
    <Select
      label={fieldName(label)}
      value={Math.min(value, choices.length - 1)}
      options={choices.map((choice, at) => ({ value: at, label: fieldName(choice) }))}
      onChange={(choice) => setFlag(of, index, choice)}
    />
  );
}

/** All of a track's fields and flags. `children` go between the two. */
export function KeyFields({ of, children }: { of: Inspected; children?: ReactNode }): ReactNode {
  const { fields = [], flags = [] } = TRACK_KINDS[of.place.kind];
  return (
    <>
      {fields.map((field) => (
        <KeyField key={field.label} of={of} field={field} />
      ))}
      {children}
      {flags.map((flag, index) => {
        const control = <KeyFlag key={flag.label} of={of} index={index} flag={flag} />;
        return flag.choices ? (
          <Field key={flag.label} label={fieldName(flag.label)}>
            {control}
          </Field>
        ) : (
          control
        );
      })}
    </>
  );
}

function setFlag(of: Inspected, index: number, value: number): void {
  applyAtOnce(of.begin('flags', index), { multiply: 0, add: value });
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
