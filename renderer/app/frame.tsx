import type { ReactNode } from 'react';
import { runCommand } from '../commands/registry.ts';
import { useFullScreen } from '../editor/state/full-screen.ts';
import { useRoom } from '../ui/appearance.ts';
import { usePanels } from './layout.ts';
import { t } from './messages.ts';
import './frame.css';
import './small-window.css';

const takeFocus = (cover: HTMLElement | null): void => cover?.focus();

/** The whole window, which shows everything, only the viewport, or only the picture. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const [{ areHidden }, isFullScreen] = [usePanels(), useFullScreen()];
  const [isNarrow, isLow] = [useRoom((room) => room.isNarrow), useRoom((room) => room.isLow)];
  return (
    <div
      data-narrow={isNarrow || undefined}
      data-low={isLow || undefined}
      className="app"
      data-shows={isFullScreen ? 'picture' : areHidden ? 'viewport' : undefined}
    >
      {children}
      {isFullScreen && (
        <div
          ref={takeFocus}
          tabIndex={-1}
          className="screen-cover"
          onPointerDown={({ button }) => button === 0 && runCommand('play.toggle')}
          onContextMenu={(event) => event.preventDefault()}
          role="application"
          aria-label={t('app.fullScreenHint')}
        >
          <p role="status">{t('app.fullScreenHint')}</p>
        </div>
      )}
    </div>
  );
}
