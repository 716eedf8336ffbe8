import {
  createContext,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useContext,
  useEffect,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { LIMITS } from '../../formats/base/limits.ts';
import { attempt } from '../base/state/toasts.ts';
import { applyAtOnce, type Drag } from './drag.ts';
import { formatInFull, formatNumber, type NumberChange, parseNumberEntry } from './parse-number.ts';
import { dragScale, followPointer, lockAtEdge } from './pointer-drag.ts';
import { pointerX, useScale } from './scale.ts';

export interface NumberFieldProps {
  readonly label: string;
  readonly value: number;
  readonly decimals?: number;
  /** The change per pixel dragged, and per press of an arrow key. */
  readonly step?: number;
  readonly unit?: string;
  /** 0, 1 or 2 gives the field the colour of the X, Y or Z axis. */
  readonly axis?: number;
  readonly width?: number;
  /** Starts a change. Each preview is relative to the value at the start. */
  begin(): Drag<NumberChange>;
}

/** Called before a field gets the focus. The editor stops playback then, so that the value holds still. */
export const BeforeTyping = createContext<() => void>(() => undefined);

/** A number to drag or type. It writes only text that was changed, so that viewing never rounds a stored value. */
export function NumberField(props: NumberFieldProps): ReactNode {
  const { label, value, decimals = 2, step = 10 ** -decimals, unit = '', axis, width, begin } = props;
  const beforeTyping = useContext(BeforeTyping);
  const [typed, setTyped] = useState<string>();
  const [focused, setFocused] = useState(false);
  const unwritten = useRef<string>(undefined);
  const type = (text: string | undefined): void => {
    unwritten.current = text;
    setTyped(text);
  };

  // Commit typed text before a press elsewhere can make the field show a different key.
  useEffect(() => {
    const input = document.activeElement;
    if (!focused || !(input instanceof HTMLElement)) return;
    const leave = ({ target }: Event): void => void (target !== input && input.blur());
    addEventListener('pointerdown', leave, { capture: true });
    return () => removeEventListener('pointerdown', leave, { capture: true });
  }, [focused]);

  const write = (): boolean => {
    const text = unwritten.current;
    const change = text === undefined ? undefined : parseNumberEntry(text);
    if (text !== undefined && !change) return false;
    type(undefined);
    if (change && text !== formatInFull(value)) attempt(() => applyAtOnce(begin(), change));
    return true;
  };

  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') type(undefined);
    if (event.key === 'Enter' || event.key === 'Escape') {
      event.preventDefault();
      const input = event.currentTarget;
      if (!write()) return;
      input.blur();
      input.form?.querySelector<HTMLElement>('[type="submit"]')?.focus();
    } else if ((event.key === 'ArrowUp' || event.key === 'ArrowDown') && write()) {
      event.preventDefault();
      const add = Math.max(step, 10 ** -decimals) * dragScale(event) * (event.key === 'ArrowUp' ? 1 : -1);
      attempt(() => applyAtOnce(begin(), { multiply: 1, add }));
    }
  };

  const onPointerDown = (press: PointerEvent<HTMLInputElement>): void => {
    const input = press.currentTarget;
    if (press.button !== 0 || document.activeElement === input) return;
    press.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    let [lastX, add] = [pointerX(press), 0];
    followPointer(press, {
      click() {
        // Stop playback and render that frame's value before the field is focused.
        flushSync(beforeTyping);
        input.focus();
      },
      begin() {
        const drag = begin();
        const end = (finish: () => void) => (): void => {
          document.exitPointerLock();
          finish();
        };
        return {
          move(event) {
            add +=
              (document.pointerLockElement ? event.movementX / useScale.getState() : pointerX(event) - lastX) *
              step *
              dragScale(event);
            lastX = pointerX(event);
            lockAtEdge(input, event);
            drag.preview({ multiply: 1, add });
          },
          commit: end(drag.commit),
          cancel: end(drag.cancel),
        };
      },
    });
  };

  const shown = typed ?? (focused ? formatInFull(value) : formatNumber(value, decimals) + unit);
  return (
    <input
      className="input number"
      // Fields divide a row by the length of their text, so that a long value is never clipped.
      style={width ? { width, flex: 'none' } : { width: `${Math.max(5, shown.length) + 1}ch` }}
      aria-label={label}
      aria-invalid={typed !== undefined && !parseNumberEntry(typed)}
      data-axis={axis}
      title={formatInFull(value) + unit}
      inputMode="decimal"
      autoComplete="off"
      spellCheck={false}
      value={shown}
      onChange={(event) => type(event.target.value)}
      onFocus={({ target }) => {
        beforeTyping();
        target.value = formatInFull(value);
        target.select();
        setFocused(true);
      }}
      onBlur={() => {
        if (!write()) type(undefined);
        setFocused(false);
      }}
      onKeyDown={onKeyDown}
      onPointerDown={onPointerDown}
    />
  );
}

export interface BoundedNumberProps extends Omit<NumberFieldProps, 'begin'> {
  readonly min?: number;
  readonly max?: number;
}

/** A number outside the undo history, such as one in a dialog. By default it is a frame number. */
export function NumberInput(props: BoundedNumberProps & { onChange(value: number): void }): ReactNode {
  const { value, decimals = 0, min = 0, max = LIMITS.frame, onChange } = props;
  const begin = (): Drag<NumberChange> => ({
    preview: (change) => onChange(changedNumber(value, change, { min, max }, decimals === 0)),
    commit: () => undefined,
    cancel: () => onChange(value),
  });
  return <NumberField {...props} decimals={decimals} begin={begin} />;
}

export function changedNumber(
  value: number,
  { multiply, add }: NumberChange,
  range = { min: -Infinity, max: Infinity },
  whole = false,
): number {
  const next = value * multiply + add;
  return Math.max(range.min, Math.min(range.max, whole ? Math.round(next) : next));
}
