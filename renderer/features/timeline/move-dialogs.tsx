import { type ReactNode, useEffect, useState } from 'react';
import { type KeyMove, movedFrame } from '../../../engine/tools/keys/plan-move.ts';
import { attempt } from '../../base/state/toasts.ts';
import { titleOf } from '../../commands/registry.ts';
import { clock } from '../../editor/state/clock.ts';
import { edit } from '../../editor/state/editor.ts';
import { Check, Choices } from '../../ui/fields.tsx';
import { Modal } from '../../ui/modal.tsx';
import { ParamFields, useParams } from '../../ui/param-fields.tsx';
import { EntryField, isFrame, numberIn } from './entry.tsx';
import { t } from './messages.ts';
import { findReplaced } from './move-keys.ts';
import { selectionExtent } from './paint-move.ts';
import { useGesture } from './timeline-state.ts';

const TYPING_PAUSE_MS = 150;

const landing = (move: KeyMove): number[] => (selectionExtent() ?? [0, 0]).map((frame) => movedFrame(frame, move));

/** Says where the keys would land and what they would replace, and draws that in the timeline. */
function Outcome({ move }: { move: KeyMove | undefined }): ReactNode {
  const replaced = useGesture((gesture) => gesture.replaced?.count);
  const stored = move && JSON.stringify(move);
  useEffect(() => {
    if (!stored) return undefined;
    const shown: KeyMove = JSON.parse(stored);
    useGesture.setState({ move: shown }, true);
    const timer = setTimeout(
      () => attempt(() => useGesture.setState({ replaced: findReplaced(shown) })),
      TYPING_PAUSE_MS,
    );
    return () => {
      clearTimeout(timer);
      useGesture.setState({}, true);
    };
  }, [stored]);
  if (!move)
    return (
      <p className="warning" role="status">
        {t('timeline.outOfRange')}
      </p>
    );
  const [first, last] = landing(move).map(String);
  return (
    <p className="quiet" role="status">
      {t('timeline.landing', { first, last })}
      {replaced ? <span className="warning"> · {t('timeline.replaces', { count: replaced })}</span> : null}
    </p>
  );
}

/** The offset defaults to the distance from the first selected key to the playhead. */
export function MoveDialog({ close }: { close(): void }): ReactNode {
  const [text, setText] = useState(() => String(Math.floor(clock.frame) - (selectionExtent()?.[0] ?? 0)));
  const [keeps, setKeeps] = useState(false);
  const [how, change] = useParams('keys.shift');
  const move = { ...how, kind: keeps ? 'duplicate' : 'shift', by: numberIn(text) } as const;
  const valid = landing(move).every(isFrame);
  const run = (): void => {
    edit(`keys.${move.kind}`, { ...how, by: move.by, exact: true });
    close();
  };
  return (
    <Modal
      title={titleOf('keys.move')}
      width={360}
      close={close}
      action={{ label: t(`timeline.${move.kind}Action`), disabled: !valid, run }}
    >
      <EntryField first label={t('timeline.by')} text={text} valid={valid} onChange={setText} />
      <Check label={t('timeline.keepOriginals')} checked={keeps} onChange={setKeeps} />
      <div className="landing-fields">
        <ParamFields id="keys.shift" values={how} onChange={change} />
      </div>
      <Outcome move={valid ? move : undefined} />
    </Modal>
  );
}

export function StretchDialog({ close }: { close(): void }): ReactNode {
  const [first, last] = selectionExtent() ?? [0, 0];
  const pivots = { firstKey: first, playhead: Math.floor(clock.frame), lastKey: last };
  const [about, setAbout] = useState<keyof typeof pivots>('firstKey');
  const [typed, setTyped] = useState({ factor: '1', length: String(last - first), value: 1 });
  const [how, change] = useParams('keys.stretch');
  const move = { ...how, kind: 'stretch', pivot: pivots[about], factor: typed.value } as const;
  const valid = move.factor > 0 && landing(move).every(isFrame);
  const shown = (value: number): string => (Number.isFinite(value) ? String(Number(value.toFixed(4))) : '');
  const typeFactor = (factor: string): void =>
    setTyped({ factor, length: shown(Math.round(numberIn(factor) * (last - first))), value: numberIn(factor) });
  const typeLength = (length: string): void => {
    const value = numberIn(length) / (last - first);
    setTyped({ factor: shown(value), length, value });
  };
  const run = (): void => {
    edit('keys.stretch', move);
    close();
  };
  const options = (['firstKey', 'playhead', 'lastKey'] as const).map((value) => ({
    value,
    label: t(`timeline.${value}`),
    detail: String(pivots[value]),
  }));
  return (
    <Modal
      title={titleOf('keys.stretch')}
      width={360}
      close={close}
      action={{ label: t('timeline.stretchAction'), disabled: !valid, run }}
    >
      <EntryField first label={t('timeline.factor')} text={typed.factor} valid={valid} onChange={typeFactor} />
      {last > first && (
        <EntryField label={t('timeline.length')} text={typed.length} valid={valid} onChange={typeLength} />
      )}
      <Choices label={t('timeline.pivot')} value={about} options={options} onChange={setAbout} />
      <div className="landing-fields">
        <ParamFields id="keys.stretch" values={how} onChange={change} />
      </div>
      <Outcome move={valid ? move : undefined} />
    </Modal>
  );
}
