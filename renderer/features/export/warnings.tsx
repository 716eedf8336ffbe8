import type { ReactNode } from 'react';
import { useUnkeyed } from '../../editor/state/keying.ts';
import { t } from './messages.ts';

/** Lists what an export will lose, starting with any changes that are not keyed. */
export function Warnings({ texts, limit = Infinity }: { texts: readonly string[]; limit?: number }): ReactNode {
  const unkeyed = useUnkeyed(({ changes }) => changes.length > 0);
  const warnings = [...new Set([...(unkeyed ? [t('export.unkeyed')] : []), ...texts])];
  if (warnings.length === 0) return null;
  return (
    <ul className="stack warning selectable" aria-label={t('export.warnings')}>
      {warnings.slice(0, limit).map((warning) => (
        <li key={warning}>{warning}</li>
      ))}
      {warnings.length > limit && <li>{t('export.more', { count: warnings.length - limit })}</li>}
    </ul>
  );
}
