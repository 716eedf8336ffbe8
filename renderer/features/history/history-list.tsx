import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Step } from '../../../engine/tools/history/history.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { history, useEditor } from '../../editor/state/editor.ts';
import { t } from './messages.ts';

import './history.css';

const ROW_HEIGHT = 24;
/** Only this many rows are rendered, which is more than the tallest window shows. */
const ROWS_DRAWN = 120;
const ROWS_ABOVE = 40;

function StepText({ step: { label, detail } }: { step: Step }): ReactNode {
  const [name, change] = [showMessage(label), detail && showMessage(detail)];
  return (
    <span className="history-step" title={change ? `${name}\n${change}` : name}>
      <span className="clip step-name">{name}</span>
      {change && <span className="clip quiet step-change">{change}</span>}
    </span>
  );
}

export function HistoryList({ hidden }: { hidden: boolean }): ReactNode {
  useEditor((state) => state.revision);
  const list = useRef<HTMLDivElement>(null);
  const [first, setFirst] = useState(0);
  const { steps, position } = history;
  useEffect(() => {
    const [element, top] = [list.current, position * ROW_HEIGHT];
    if (!element || hidden) return;
    const showCurrent = (): void => {
      element.scrollTop = Math.min(top, Math.max(element.scrollTop, top + ROW_HEIGHT - element.clientHeight));
    };
    // The drawer gets its height only after it has opened. An observer also reports the size that it starts with.
    const observer = new ResizeObserver(showCurrent);
    observer.observe(element);
    return () => observer.disconnect();
  }, [position, hidden]);
  const places = Array.from(
    { length: Math.max(0, Math.min(ROWS_DRAWN, steps.length + 1 - first)) },
    (_, index) => first + index,
  );
  return (
    <section className="side-section" aria-label={t('history.name')} hidden={hidden}>
      <header className="row">
        <h2 className="heading grow">{t('history.name')}</h2>
      </header>
      <div
        ref={list}
        className="side-list"
        onScroll={({ currentTarget }) =>
          setFirst(Math.max(0, Math.floor(currentTarget.scrollTop / ROW_HEIGHT) - ROWS_ABOVE))
        }
      >
        <ul style={{ height: (steps.length + 1) * ROW_HEIGHT, paddingTop: Math.min(first, steps.length) * ROW_HEIGHT }}>
          {places.map((place) => (
            <li key={place}>
              <button
                type="button"
                className={place > position ? 'list-item quiet' : 'list-item'}
                aria-current={place === position}
                onClick={() => history.jumpTo(place)}
              >
                {place === 0 ? (
                  <span className="clip step-name">{t('history.start')}</span>
                ) : (
                  <StepText step={steps[place - 1]} />
                )}
              </button>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
