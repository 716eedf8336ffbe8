import type { ReactNode } from 'react';
import type { FrameRange } from '../../../engine/document/ranges.ts';
import { RangeEndField } from '../../ui/range-end-field.tsx';
import { t } from './messages.ts';

export function RangeRow({ range, onChange }: { range: FrameRange; onChange(range: FrameRange): void }): ReactNode {
  return (
    <div className="row" style={{ gap: 8 }}>
      <span className="quiet">{t('export.from')}</span>
      <RangeEndField label={t('export.from')} range={range} end={0} onChange={onChange} />
      <span className="quiet">{t('export.to')}</span>
      <RangeEndField label={t('export.to')} range={range} end={1} onChange={onChange} />
    </div>
  );
}
