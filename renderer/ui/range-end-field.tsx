import type { ReactNode } from 'react';
import type { FrameRange } from '../../engine/document/ranges.ts';
import { LIMITS } from '../../formats/base/limits.ts';
import { NumberField, settingNumber } from './number-field.tsx';

export const FRAME_LIMITS = { min: 0, max: LIMITS.frame };

interface Props {
  readonly label: string;
  readonly range: FrameRange;
  readonly end: 0 | 1;
  onChange(range: FrameRange): void;
}

/** A field for one end of a range of frames. Moving it past the other end moves that end too. */
export function RangeEndField({ label, range: [first, last], end, onChange }: Props): ReactNode {
  const value = end === 0 ? first : last;
  const set = (frame: number): void =>
    onChange(end === 0 ? [frame, Math.max(frame, last)] : [Math.min(first, frame), frame]);
  return <NumberField label={label} value={value} decimals={0} begin={settingNumber(value, set, FRAME_LIMITS)} />;
}
