import { memo, type ReactNode, useEffect, useRef, useState } from 'react';
import { findActor } from '../../../engine/document/project.ts';
import type { TextSyllable } from '../../../engine/document/syllables.ts';
import type { SungLyrics } from '../../../engine/tools/lips/sing-lyrics.ts';
import { attempt } from '../../base/state/toasts.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { usePlayback } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { usePlayingTo } from '../../editor/state/media-length.ts';
import { hasOwnKeys, useToolKeys } from '../../editor/tools/use-tool-keys.ts';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/fields.tsx';
import { NumberInput } from '../../ui/number-field.tsx';
import type { LipToolProps } from './fill-tool.tsx';
import { t } from './messages.ts';
import {
  changeTapSettings,
  MAX_TAP_DELAY,
  startTapping,
  type Tapping,
  useTapCursor,
  useTapSettings,
} from './tapping.ts';

/** Every letter taps, so that two fingers can take turns. P still plays and stops. */
const TAPS = /^Key[^P]$/;

/** In frames: how long playback runs if there is no song in the project, as when it plays in another program. */
const WITHOUT_SONG = 9000;

function useTapKeys(tapping: Tapping | undefined): void {
  useEffect(() => {
    let held: string | undefined;
    const onKey = (event: KeyboardEvent): void => {
      const { code, type, repeat, target } = event;
      if (event.ctrlKey || event.metaKey || event.altKey || hasOwnKeys(target)) return;
      if (!TAPS.test(code) && code !== 'Backspace') return;
      event.preventDefault();
      if (type === 'keyup' ? code !== held : repeat && code !== 'Backspace') return;
      held = code;
      if (code !== 'Backspace') attempt(() => (type === 'keyup' ? tapping?.release(event) : tapping?.press(event)));
      else if (type === 'keydown') tapping?.retract();
    };
    const listening = new AbortController();
    for (const type of ['keydown', 'keyup'] as const)
      document.addEventListener(type, onKey, { signal: listening.signal });
    return () => listening.abort();
  }, [tapping]);
}

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'center' });

interface LineProps {
  readonly line: readonly TextSyllable[];
  /** The index of its first syllable. */
  readonly from: number;
  /** The cursor's place in the line: -1 if it is before it, and its length if after. */
  readonly cursor: number;
  goTo(index: number): void;
}

const Line = memo(function Line({ line, from, cursor, goTo }: LineProps): ReactNode {
  return (
    <p>
      {[...line.keys()].map((at) => (
        <button
          key={at}
          type="button"
          ref={at === cursor ? reveal : undefined}
          tabIndex={at === 0 ? 0 : -1}
          className={at < cursor ? 'quiet' : undefined}
          aria-current={at === cursor || undefined}
          onClick={() => goTo(from + at)}
        >
          {line[at].text}
        </button>
      ))}
    </p>
  );
});

interface TapProps extends LipToolProps {
  readonly lines: SungLyrics['lines'];
  readonly lyrics: string;
  back(): void;
}

export function TapPanel({ actor, lines, lyrics, back, close }: TapProps): ReactNode {
  const [tapping, setTapping] = useState<Tapping>();
  const [cursor, playing, delay] = [
    useTapCursor(),
    usePlayback((state) => state.playing),
    useTapSettings((state) => state.tapDelay),
  ];
  const isOrphaned = useEditor(({ project }) => !findActor(project, actor));
  const panel = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const started = startTapping(actor, lines, lyrics);
    setTapping(started);
    panel.current?.focus();
    return started.end;
  }, [actor, lines, lyrics]);
  useEffect(() => void (isOrphaned && close()), [isOrphaned, close]);
  usePlayingTo(useEditor(({ project }) => (project.sound ? 0 : WITHOUT_SONG)));
  useTapKeys(tapping);
  useToolKeys(close, close);
  const starts = [0];
  for (const line of lines) starts.push(starts[starts.length - 1] + line.length);
  const count = starts[lines.length];
  return (
    <dialog open ref={panel} className="tool-panel" aria-label={t('lips.tapTitle')} tabIndex={-1}>
      <div className="tool-body stack">
        <h2>{t('lips.tapTitle')}</h2>
        <p className="quiet" role="status">
          {t(cursor >= count ? 'lips.tapDone' : playing ? 'lips.tapPlaying' : 'lips.tapStopped')}
        </p>
        <div className="tap-lines">
          {tapping &&
            lines.map((line, at) => (
              <Line
                key={starts[at]}
                line={line}
                from={starts[at]}
                cursor={Math.max(-1, Math.min(line.length, cursor - starts[at]))}
                goTo={tapping.goTo}
              />
            ))}
        </div>
        <Field label={t('lips.delay')}>
          <NumberInput
            label={t('lips.delayTip')}
            value={delay}
            unit=" ms"
            min={-MAX_TAP_DELAY}
            max={MAX_TAP_DELAY}
            onChange={(tapDelay) => changeTapSettings({ tapDelay })}
          />
        </Field>
      </div>
      <footer className="stack">
        <div className="row">
          <Button label={t('lips.backToLyrics')} onClick={back} />
          <CommandButton id="play.toggle" />
          <Button label={t('lips.done')} tip="Enter" look="primary" onClick={close} />
        </div>
      </footer>
    </dialog>
  );
}
