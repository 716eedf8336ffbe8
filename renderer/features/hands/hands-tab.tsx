import { Link2 } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { handRigs } from '../../../engine/tools/pose/hand-rig.ts';
import { HAND_SHAPES, type HandShape } from '../../../engine/tools/pose/hand-shapes.ts';
import { HAND_SLIDERS, readHand } from '../../../engine/tools/pose/hand-sliders.ts';
import { attempt } from '../../base/state/toasts.ts';
import { titleOf } from '../../commands/registry.ts';
import { usePlayback } from '../../editor/state/clock.ts';
import { useShownTimeline } from '../../editor/state/keying.ts';
import type { PosedModel } from '../../editor/state/picked.ts';
import { usePosedModel } from '../../editor/state/pose-tab.ts';
import { Button } from '../../ui/button.tsx';
import { Slider } from '../../ui/slider.tsx';
import { t } from './messages.ts';
import { beginSliding, rigsOf, rotationsAt, shapeHands } from './shape-hands.ts';
import './hands.css';

/** As on a dancer who faces you. */
const COLUMNS = ['right', 'left'] as const;

function ShapeButtons({ posed, shape }: { posed: PosedModel; shape: HandShape }): ReactNode {
  return (
    <div className="hand-shape">
      {(['right', 'both', 'left'] as const).map((hands) => (
        <button
          key={hands}
          type="button"
          className="clip"
          aria-label={titleOf(`hands.${hands}.${shape}`)}
          title={titleOf(`hands.${hands}.${shape}`)}
          onClick={() => attempt(() => shapeHands(posed, hands, shape))}
        >
          {t(hands === 'both' ? `hands.shape.${shape}` : `hands.short.${hands}`)}
        </button>
      ))}
    </div>
  );
}

function Sliders({ posed }: { posed: PosedModel }): ReactNode {
  const [together, setTogether] = useState(false);
  const frame = usePlayback((playback) => playback.frame);
  useShownTimeline(frame);
  const rotationOf = rotationsAt(posed.actor.id, frame);
  const hands = COLUMNS.map((hand) => {
    const rig = handRigs(posed.model)[hand];
    const others = together ? rigsOf(posed, 'both').filter((other) => other !== rig) : [];
    return { hand, rigs: rig ? [rig, ...others] : [], values: rig && readHand(rig, rotationOf) };
  });
  return (
    <div className="hand-sliders">
      <Button label={t('hands.together')} icon={Link2} pressed={together} onClick={() => setTogether(!together)} />
      {COLUMNS.map((hand) => (
        <span key={hand} className="quiet clip column">
          {t(`hands.${hand}`)}
        </span>
      ))}
      {HAND_SLIDERS.map((slider) => (
        <Fragment key={slider}>
          <span className="quiet clip">{t(`hands.slider.${slider}`)}</span>
          {hands.map(({ hand, rigs, values }) => {
            const value = values?.get(slider);
            const label = t('hands.sliderOf', { hand: t(`hands.${hand}`), slider: t(`hands.slider.${slider}`) });
            if (value === undefined) return <span key={hand} />;
            return (
              <Slider key={hand} label={label} value={value} begin={() => beginSliding(posed.actor.id, rigs, slider)} />
            );
          })}
        </Fragment>
      ))}
    </div>
  );
}

export function HandsTab(): ReactNode {
  const posed = usePosedModel();
  if (!posed) return null;
  if (rigsOf(posed, 'both').length === 0) return <p className="quiet">{t('hands.none.both')}</p>;
  return (
    <>
      <div className="hand-shapes">
        {HAND_SHAPES.map((shape) => (
          <ShapeButtons key={shape} posed={posed} shape={shape} />
        ))}
      </div>
      <Sliders posed={posed} />
    </>
  );
}
