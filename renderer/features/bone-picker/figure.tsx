import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { HANDS } from '../../../engine/tools/limbs/grip.ts';
import { boneKinds } from '../../../engine/tools/pose/bone-kinds.ts';
import { bothNames } from '../../base/state/name-language.ts';
import type { PosedModel } from '../../editor/state/picked.ts';
import { focusByArrow } from '../../ui/arrow-focus.ts';
import { isFocusedByKeyboard } from '../../ui/keyboard-focus.ts';
import { FIGURE, LEFT_FINGERS, type Spot, spotsOf } from './figure-layout.ts';
import { t } from './messages.ts';
import { pickBones, pickChildren } from './pick-bones.ts';

/** Half of the body, and the left hand drawn large beside it. */
function HalfOutline({ mirrored, hasHand }: { mirrored: boolean; hasHand: boolean }): ReactNode {
  return (
    <g transform={mirrored ? 'scale(-1 1)' : undefined}>
      <path d="M0 46H14L9 72L15 90H0ZM14 46H116M16 92L20 117V150" />
      {hasHand && <path d="M81 104L96 101L111 103L125 109L116 138H88L74 128L82 120Z" />}
      {hasHand &&
        Object.entries(LEFT_FINGERS).map(([name, places]) => (
          <path key={name} d={`M${places.join('L')}`} className="finger" />
        ))}
    </g>
  );
}

/** One stop for Tab. The arrow keys move between its bones, and Enter or Space picks. */
export function Figure({ posed }: { posed: PosedModel }): ReactNode {
  const [{ model }, picked] = [posed, new Set(posed.bones)];
  const [spots, kinds] = [spotsOf(model), boneKinds(model)];
  const [focused, setFocused] = useState<Spot>();
  const isPicked = ({ bones }: Spot): boolean => bones.every((bone) => picked.has(bone));
  const stop = spots.find((spot) => spot === focused) ?? spots.find(isPicked) ?? spots[0];
  const onKeyDown = (event: KeyboardEvent, { bones }: Spot): void => {
    if (!isFocusedByKeyboard() || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    pickBones(posed, bones, event.shiftKey);
  };
  return (
    <div
      className="bone-figure"
      role="toolbar"
      aria-label={t('picker.figure')}
      onKeyDown={(event) => focusByArrow(event, 'button')}
    >
      <svg
        viewBox={`${-FIGURE.width / 2} 0 ${FIGURE.width} ${FIGURE.height}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <ellipse cy={18} rx={17} ry={11} />
        {HANDS.map((hand) => (
          <HalfOutline key={hand} mirrored={hand === 'right'} hasHand={spots.some(({ palm }) => palm === hand)} />
        ))}
      </svg>
      {HANDS.map((hand) => (
        <span key={hand} className="quiet" style={hand === 'left' ? { right: 2 } : { left: 2 }}>
          {t(`picker.side.${hand}`)}
        </span>
      ))}
      {spots.map((spot) => {
        const { bones, palm, place } = spot;
        const name = palm ? t(`picker.fingers.${palm}`) : bothNames('bone', model.bones[bones[0]]);
        return (
          <button
            key={place.join()}
            type="button"
            data-kind={palm ? 'palm' : kinds[bones[0]]}
            style={{ left: `${50 + (100 * place[0]) / FIGURE.width}%`, top: place[1] }}
            tabIndex={spot === stop ? 0 : -1}
            aria-label={name}
            aria-pressed={isPicked(spot)}
            title={name}
            onFocus={() => setFocused(spot)}
            onBlur={() => setFocused(undefined)}
            onKeyDown={(event) => onKeyDown(event, spot)}
            onClick={({ shiftKey }) => pickBones(posed, bones, shiftKey)}
            onDoubleClick={({ shiftKey }) => shiftKey || pickChildren({ ...posed, bones })}
          />
        );
      })}
    </div>
  );
}
