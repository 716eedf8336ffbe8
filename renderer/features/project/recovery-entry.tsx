import type { ReactNode } from 'react';
import type { OrphanEntry } from '../../base/platform/projects.ts';
import { dateLocale, formatCount } from '../../base/translation/translate.ts';
import { t } from './messages.ts';

export const nameOf = ({ name }: OrphanEntry): string => name || t('project.untitled');

/** One choice in the recovery list, with what tells it from the others. */
export function RecoveryEntry(props: { orphan: OrphanEntry; chosen: boolean; choose(): void }): ReactNode {
  const { orphan, chosen, choose } = props;
  const { file, summary, time } = orphan;
  const lines = [
    summary &&
      [summary.actors.join(', '), t('project.keys', { keys: formatCount(summary.keys) })].filter(Boolean).join(' · '),
    summary?.lastStep && t('project.lastStep', { step: summary.lastStep }),
    file?.path,
  ];
  return (
    <label className="choice">
      <input type="radio" name="orphan" checked={chosen} onChange={choose} />
      <span className="grow stack" style={{ gap: 2, overflowWrap: 'anywhere' }}>
        <span>{nameOf(orphan)}</span>
        {lines.map(
          (line) =>
            line && (
              <span key={line} className="quiet">
                {line}
              </span>
            ),
        )}
      </span>
      <span className="quiet">
        {new Date(time).toLocaleString(dateLocale(), { dateStyle: 'short', timeStyle: 'medium' })}
      </span>
    </label>
  );
}
