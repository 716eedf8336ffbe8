import { CircleSlash } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, memo, type PointerEvent, type ReactNode } from 'react';
import type { ActorId } from '../../../engine/document/project.ts';
import type { Named } from '../../../formats/pmx/model.ts';
import { bothNames, shownName, shownNames } from '../../base/state/name-language.ts';
import { attempt } from '../../base/state/toasts.ts';
import { pick, posedModel } from '../../editor/state/picked.ts';
import { applyAtOnce, mapDrag } from '../../ui/drag.ts';
import { changedNumber, NumberField } from '../../ui/number-field.tsx';
import { dragScale, followPointer } from '../../ui/pointer-drag.ts';
import { boxOf, pointerX } from '../../ui/scale.ts';
import { beginWeight, keyMorphs } from './face-state.ts';
import { t } from './messages.ts';

export type MorphMark = 'none' | 'animated' | 'keyed' | 'changed';

interface RowProps {
  readonly actor: ActorId;
  readonly morph: number;
  readonly names: Named;
  readonly weight: number;
  readonly mark: MorphMark;
  readonly picked: boolean;
  readonly isEmpty: boolean;
}

/** Pixels at each end of a slider that mean 0 and 1, so that those are easy to hit. */
const END = 6;
const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -0.05,
  ArrowRight: 0.05,
  Home: -Infinity,
  End: Infinity,
};

const onSlider = (weight: number): number => Math.max(0, Math.min(1, Math.round(weight * 1000) / 1000));

function Slider({ actor, morph, names, weight }: RowProps): ReactNode {
  const onPointerDown = (press: PointerEvent<HTMLElement>): void => {
    if (press.button !== 0) return;
    // Do not take the focus, so that the arrow keys still step through frames.
    press.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    const box = boxOf(press.currentTarget);
    const length = box.width - 2 * END;
    let [lastX, place] = [pointerX(press), dragScale(press) < 1 ? weight : (pointerX(press) - box.x - END) / length];
    followPointer(press, {
      immediate: true,
      begin() {
        const drag = beginWeight(actor, morph);
        const move = (event: globalThis.PointerEvent): void => {
          place += ((pointerX(event) - lastX) / length) * dragScale(event);
          lastX = pointerX(event);
          drag.preview(() => onSlider(place));
        };
        return { ...drag, move };
      },
    });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    attempt(() => applyAtOnce(beginWeight(actor, morph), (start) => onSlider(start + step * dragScale(event))));
  };
  return (
    <div
      className="morph-slider"
      role="slider"
      tabIndex={0}
      aria-label={shownName('morph', names)}
      aria-valuemin={0}
      aria-valuemax={1}
      aria-valuenow={Math.round(weight * 1000) / 1000}
      style={{ '--weight': onSlider(weight) } as CSSProperties}
      onPointerDown={onPointerDown}
      onKeyDown={onKeyDown}
    />
  );
}

export const MorphRow = memo(function MorphRow(props: RowProps): ReactNode {
  const { actor, morph, names, weight, mark, picked, isEmpty } = props;
  const { label: name, aside } = shownNames('morph', names);
  const others = (): number[] => posedModel()?.morphs.filter((each) => each !== morph) ?? [];
  return (
    <div className="morph-row" data-used={weight !== 0} data-picked={picked}>
      <button
        type="button"
        className="morph-mark"
        data-mark={mark}
        aria-label={t(`faces.mark.${mark}`, { name })}
        title={t(`faces.mark.${mark}`, { name })}
        onClick={() => attempt(() => keyMorphs(actor, [morph]))}
      />
      <button
        type="button"
        className={isEmpty ? 'morph-name row quiet' : 'morph-name row'}
        title={bothNames('morph', names) + (isEmpty ? `\n${t('faces.empty')}` : '')}
        aria-description={isEmpty ? t('faces.empty') : undefined}
        aria-pressed={picked}
        onClick={({ shiftKey }) => pick(actor, [], shiftKey ? others().concat(picked ? [] : morph) : [morph])}
      >
        <span className="clip">
          {name} <span className="quiet">{aside}</span>
        </span>
        {isEmpty && <CircleSlash size={11} className="idle-mark" />}
      </button>
      <Slider {...props} />
      <NumberField
        label={t('faces.weight', { name })}
        value={weight}
        width={42}
        begin={() => mapDrag(beginWeight(actor, morph), (change) => (start) => changedNumber(start, change))}
      />
    </div>
  );
});
