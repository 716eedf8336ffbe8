import type { ReactNode } from 'react';
import type { FrameRange } from '../../engine/document/ranges.ts';
import { Field } from './fields.tsx';
import { t } from './messages.ts';
import { NumberInput } from './number-field.tsx';

interface Props {
  readonly label?: string;
  readonly range: FrameRange;
  onChange(range: FrameRange): void;
}

/** A row with both ends of a range of frames. Moving one end past the other moves that end too. */
export function RangeField({ label = t('ui.frames'), range: [first, last], onChange }: Props): ReactNode {
  return (
    <Field label={label}>
      <NumberInput label={t('ui.from')} value={first} onChange={(frame) => onChange([frame, Math.max(frame, last)])} />–
      <NumberInput label={t('ui.to')} value={last} onChange={(frame) => onChange([Math.min(first, frame), frame])} />
    </Field>
  );
}
