import { type ReactNode, useState } from 'react';
import { formatCount } from '../../base/translation/translate.ts';
import { Button } from '../../ui/button.tsx';
import { fixesFor, jumpTo } from './fixes.ts';
import { t } from './messages.ts';
import { openLines } from './problem-lines.ts';
import { ShotProblems } from './shot-problems.tsx';
import { SpanProblems } from './span-problems.tsx';
import { type FoundProblems, isNote } from './use-problems.ts';
import './problems.css';

const PAGE = 50;

function reveal(fixes: HTMLElement | null): void {
  fixes?.scrollIntoView({ block: 'nearest' });
}

export function ProblemList({ problems, lines }: FoundProblems): ReactNode {
  const [opened, setOpened] = useState<string>();
  const [shown, setShown] = useState(PAGE);
  const count = openLines(lines).length;
  return (
    <section className="side-section" aria-label={t('problems.name')}>
      <header className="row">
        <h2 className="heading grow">{t('problems.name')}</h2>
        <span className="quiet count">{count === 0 ? t('problems.none') : formatCount(count)}</span>
      </header>
      <ul className="side-list">
        {lines.slice(0, shown).map(({ id, problems: [problem, ...rest], text, shots, spans }) => (
          <li key={id} className="problem" data-code={problem.code}>
            <button
              type="button"
              className="list-item"
              aria-expanded={opened === id}
              title={text}
              onClick={() => {
                setOpened(opened === id ? undefined : id);
                if (!(shots || spans) || opened !== id) jumpTo(problem);
              }}
            >
              <span className={isNote(problem) ? 'dot idle' : 'dot'} />
              <span className="grow text">{text}</span>
              {!shots && !spans && <span className="quiet">{problem.frame}</span>}
            </button>
            {opened === id && shots && <ShotProblems problems={[problem, ...rest]} />}
            {opened === id && spans && <SpanProblems problems={[problem, ...rest]} />}
            {opened === id && !shots && !spans && (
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
