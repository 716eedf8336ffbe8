import type { CSSProperties, KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { clamp, mix } from '../../../engine/math/numbers.ts';
import { attempt } from '../../base/state/toasts.ts';
import { usePlayback } from '../../editor/state/clock.ts';
import { useShownTimeline } from '../../editor/state/keying.ts';
import { type PosedModel, posedModel, usePicked } from '../../editor/state/picked.ts';
import { applyAtOnce, mapDrag } from '../../ui/drag.ts';
import { Field } from '../../ui/fields.tsx';
import { changedNumber, NumberField } from '../../ui/number-field.tsx';
import { followPointer } from '../../ui/pointer-drag.ts';
import { boxOf, pointerX } from '../../ui/scale.ts';
import { beginBetween, betweenAt, SHARE_STEP, SHARES } from './between.ts';
import { t } from './messages.ts';
import './between.css';

/** Within this of a key's pose or of halfway, the slider snaps to it. */
const SNAP = 0.02;
const KEY_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -SHARE_STEP, ArrowRight: SHARE_STEP };

const placeOf = (share: number): number => clamp((share - SHARES.min) / (SHARES.max - SHARES.min), 0, 1);

function Slider({ posed, share }: { posed: PosedModel; share: number | undefined }): ReactNode {
  const onPointerDown = (press: PointerEvent<HTMLElement>): void => {
    if (press.button !== 0) return;
    // The arrow keys go on stepping through frames, since the slider does not take the focus.
    press.preventDefault();
    const { x, width } = boxOf(press.currentTarget);
    const shareOf = (event: globalThis.PointerEvent): number => {
      const exact = mix(SHARES.min, SHARES.max, (pointerX(event) - x) / width);
      return [0, 0.5, 1].find((stop) => Math.abs(exact - stop) < SNAP) ?? Math.round(100 * exact) / 100;
    };
    followPointer(press, {
      immediate: true,
      begin() {
        const drag = beginBetween(posed);
        return { ...drag, move: (event) => drag.preview(() => shareOf(event)) };
      },
    });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!(event.key in KEY_STEPS)) return;
    event.preventDefault();
    attempt(() => applyAtOnce(beginBetween(posed), (start) => start + KEY_STEPS[event.key]));
  };
  return (
    <div
      className="between-slider"
      role="slider"
      tabIndex={0}
      title={t('animating.betweenTip')}
      aria-label={t('animating.between')}
      aria-valuemin={100 * SHARES.min}
      aria-valuemax={100 * SHARES.max}
      aria-valuenow={Math.round(100 * (share ?? 0))}
      data-idle={share === undefined}
      style={{ '--place': placeOf(share ?? 0.5), '--from': placeOf(0), '--to': placeOf(1) } as CSSProperties}
      onPointerDown={onPointerDown}
      onKeyDown={onKeyDown}
    />
  );
}

/** The slider that poses bones between their previous and next keys. It shows no share during playback. */
export function BetweenRow(): ReactNode {
  const frame = usePlayback((playback) => (playback.playing ? undefined : playback.frame));
  useShownTimeline(frame ?? 0);
  usePicked();
  const posed = posedModel();
  if (!posed) return null;
  const found = frame === undefined ? undefined : betweenAt(posed, frame);
  const share = found?.all.length ? found.share : undefined;
  return (
    <div className="between-row">
      <Field label={t('animating.between')}>
        <Slider posed={posed} share={share} />
        <NumberField
          label={t('animating.betweenShare')}
          value={100 * (share ?? 0)}
          decimals={0}
          step={0.5}
          unit="%"
          width={50}
          begin={() => mapDrag(beginBetween(posed), (change) => (start) => changedNumber(100 * start, change) / 100)}
        />
      </Field>
    </div>
  );
}
