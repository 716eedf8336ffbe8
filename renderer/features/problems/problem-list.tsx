import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { findProblems } from '../../../engine/files/checks/find-problems.ts';
import { formatCount } from '../../base/translation/translate.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { history, useEditor } from '../../editor/state/editor.ts';
import { useShotReviews } from '../../editor/state/shot-reviews.ts';
import { Button } from '../../ui/button.tsx';
import { fixesFor, jumpTo } from './fixes.ts';
import { t } from './messages.ts';
import { linesOf } from './problem-lines.ts';
import './problems.css';

const PAGE = 50;

function reveal(fixes: HTMLElement | null): void {
  fixes?.scrollIntoView({ block: 'nearest' });
}

export function ProblemList(): ReactNode {
  // Use the committed project, so that drags trigger no check, and defer it so that the viewport draws first.
  const project = useDeferredValue(useEditor(() => history.committed.project));
  const assets = useDeferredValue(useAssets());
  const found = useMemo(() => findProblems({ project, ...assets }), [project, assets]);
  const ofCamera = useShotReviews((reviewed) => reviewed.problems);
  const problems = useMemo(() => [...found, ...ofCamera], [found, ofCamera]);
  const lines = useMemo(() => linesOf(project, problems), [project, problems]);
  const [opened, setOpened] = useState<string>();
  const [shown, setShown] = useState(PAGE);
  return (
    <section className="side-section" aria-label={t('problems.name')}>
      <header className="row">
        <h2 className="heading grow">{t('problems.name')}</h2>
        <span className="quiet count">{lines.length === 0 ? t('problems.none') : formatCount(lines.length)}</span>
      </header>
      <ul className="side-list">
        {lines.slice(0, shown).map(({ id, problems: [problem, ...rest], text }) => (
          <li key={id} className="problem" data-code={problem.code}>
            <button
              type="button"
              className="list-item"
              aria-expanded={opened === id}
              title={text}
              onClick={() => {
                setOpened(opened === id ? undefined : id);
                jumpTo(problem);
              }}
            >
              <span className={problem.harmless || problem.code === 'not-carried-over' ? 'dot idle' : 'dot'} />
              <span className="grow text">{text}</span>
              <span className="quiet">{problem.frame}</span>
            </button>
            {opened === id && (
              <div ref={reveal} className="row wrap fixes">
                {fixesFor(problem, rest, problems).map(({ label, run }) => (
                  <Button key={label} label={label} onClick={run} />
                ))}
              </div>
            )}
          </li>
        ))}
        {lines.length > shown && (
          <li className="fixes">
            <Button
              label={t('problems.more', { count: Math.min(PAGE, lines.length - shown) })}
              onClick={() => setShown(shown + PAGE)}
            />
          </li>
        )}
      </ul>
    </section>
  );
}
