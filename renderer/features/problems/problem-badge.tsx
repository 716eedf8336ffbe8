import { CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '../../base/translation/translate.ts';
import { runCommand, useCommand } from '../../commands/registry.ts';
import { t } from './messages.ts';
import { openLines } from './problem-lines.ts';
import { type FoundProblems, isNote } from './use-problems.ts';

const ICONS = { none: CircleCheck, note: Info, warning: TriangleAlert };

/** Counts the list's lines, in the colour of the worst, and opens or folds the list. */
export function ProblemBadge(found: Pick<FoundProblems, 'lines'>): ReactNode {
  const lines = openLines(found.lines);
  const { checked } = useCommand('panel.problems');
  const count = lines.length;
  const worst = count === 0 ? 'none' : lines.every(({ problems }) => problems.every(isNote)) ? 'note' : 'warning';
  const [Icon, name] = [ICONS[worst], t(`problems.badge.${worst}`, { total: count })];
  return (
    <button
      type="button"
      className="button"
      data-testid="problem-badge"
      aria-label={name}
      aria-pressed={checked}
      title={name}
      onClick={() => runCommand('panel.problems')}
    >
      <Icon size={14} className={worst === 'warning' ? 'warning' : 'quiet'} />
      <span className={worst === 'warning' ? 'warning' : 'quiet'}>{formatCount(count)}</span>
    </button>
  );
}
