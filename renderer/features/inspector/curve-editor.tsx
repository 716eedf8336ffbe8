import { ChartSpline } from 'lucide-react';
import { type PointerEvent, type ReactNode, useState } from 'react';
import { keyAfter, keyAtOrBefore } from '../../../engine/document/find-keys.ts';
import { selectKey } from '../../../engine/document/selection.ts';
import { trackId } from '../../../engine/document/track.ts';
import { isAutomatic } from '../../../engine/math/auto-curve.ts';
import { CURVE_MAX, type Curve, curveAt, ease } from '../../../engine/math/curve.ts';
import { agreeingChannels, CURVE_PRESETS } from '../../../engine/tools/keys/set-curves.ts';
import { formatList } from '../../base/translation/translate.ts';
import { usePlayback } from '../../editor/state/clock.ts';
import { beginEditOf } from '../../editor/state/editor.ts';
import { Button } from '../../ui/button.tsx';
import { applyAtOnce, type Drag, mapDrag } from '../../ui/drag.ts';
import { Section } from '../../ui/fields.tsx';
import { changedNumber, NumberField } from '../../ui/number-field.tsx';
import { followPointer } from '../../ui/pointer-drag.ts';
import { boxOf, type Pointer, placeIn } from '../../ui/scale.ts';
import { AXES } from './key-fields.tsx';
import { t } from './messages.ts';
import type { Inspected } from './use-inspected.ts';

const BYTE = { min: 0, max: CURVE_MAX };
const PAD = 8;

function withBytes(curve: Curve, at: number, ...bytes: number[]): Curve {
  const [x1, y1, x2, y2] = curve.toSpliced(at, bytes.length, ...bytes);
  return [x1, y1, x2, y2];
}

function pathOf([x1, y1, x2, y2]: Curve): string {
  return `M0 ${CURVE_MAX}C${x1} ${CURVE_MAX - y1} ${x2} ${CURVE_MAX - y2} ${CURVE_MAX} 0`;
}

interface PlotProps {
  readonly curve: Curve;
  readonly others: readonly Curve[];
  /** The playhead's position in the segment, from 0 to 1. Undefined if it is outside. */
  readonly time: number | undefined;
  begin(): Drag<Curve>;
}

function CurvePlot({ curve, others, time, begin }: PlotProps): ReactNode {
  const side = CURVE_MAX + 2 * PAD;
  const onPointerDown = (press: PointerEvent<SVGSVGElement>): void => {
    if (press.button !== 0) return;
    // The plot is the largest square in the middle of its element.
    const box = boxOf(press.currentTarget);
    const unitsPerPixel = side / Math.min(box.width, box.height);
    const place = (event: Pointer): number[] => {
      const [x, y] = placeIn(box, event);
      return [x - box.width / 2, box.height / 2 - y].map((pixels) =>
        Math.max(0, Math.min(CURVE_MAX, Math.round(CURVE_MAX / 2 + pixels * unitsPerPixel))),
      );
    };
    const [x, y] = place(press);
    const nearest = Math.hypot(x - curve[0], y - curve[1]) <= Math.hypot(x - curve[2], y - curve[3]) ? 0 : 2;
    followPointer(press, {
      begin() {
        const drag = begin();
        return { ...drag, move: (event) => drag.preview(withBytes(curve, nearest, ...place(event))) };
      },
    });
  };
  return (
    <svg
      className="curve-plot"
      viewBox={`${-PAD} ${-PAD} ${side} ${side}`}
      aria-hidden
      data-testid="curve"
      onPointerDown={onPointerDown}
    >
      <path className="frame" d={`M0 0H${CURVE_MAX}V${CURVE_MAX}H0ZM63.5 0V${CURVE_MAX}M0 63.5H${CURVE_MAX}`} />
      <path className="other" d={others.map(pathOf).join('')} />
      <path
        className="arm"
        d={`M0 ${CURVE_MAX}L${curve[0]} ${CURVE_MAX - curve[1]}M${CURVE_MAX} 0L${curve[2]} ${CURVE_MAX - curve[3]}`}
      />
      <path className="curve" d={pathOf(curve)} />
      {time !== undefined && (
        <circle className="now" cx={time * CURVE_MAX} cy={(1 - ease(curve, 0, time)) * CURVE_MAX} r={2.2} />
      )}
      {[0, 2].map((at) => (
        <circle key={at} className="handle" cx={curve[at]} cy={CURVE_MAX - curve[at + 1]} r={4} />
      ))}
    </svg>
  );
}

/** The curves that lead into the inspected keys; between keys, those of the segment that the playhead is in. */
export function CurveEditor({ of, kind }: { of: Inspected; kind: 'camera' | 'bone' }): ReactNode {
  const [channel, setChannel] = useState<number>();
  const playhead = usePlayback((playback) => playback.frame);
  const { place, track, count } = of;
  const key = keyAfter(track, of.key.frame - 1);
  if (!key) return null;
  const keys = of.keys ?? selectKey(place.clip, place.id ?? trackId(kind, place.name), key.frame);
  const curves = Array.from({ length: key.curves.length / 4 }, (_, index) => curveAt(key.curves, index * 4));
  const agreeing = agreeingChannels(key.curves);
  const curve = curves[channel ?? agreeing[0]];
  const from = keyAtOrBefore(track, key.frame - 1)?.frame ?? 0;
  const begin = (): Drag<Curve> => mapDrag(beginEditOf('keys.curve', keys), (next) => ({ kind, channel, curve: next }));
  const names = [...AXES, t('inspector.rotationCurve'), t('inspector.distanceCurve'), t('inspector.fovCurve')];
  const apart = names.slice(0, curves.length).filter((_, index) => !agreeing.includes(index));
  const differs = channel === undefined && apart.length > 0;
  const automatic = kind === 'bone' && (
    <Button
      label={t('inspector.automatic')}
      icon={ChartSpline}
      look="bare"
      pressed={isAutomatic(key.curves)}
      onClick={() => applyAtOnce(beginEditOf('keys.ease', keys), {})}
    />
  );

  return (
    <Section
      tools={automatic}
      title={count > 1 ? t('inspector.curveIntoKeys') : t('inspector.curveInto', { frame: String(key.frame) })}
    >
      <div className="row spread">
        <Button
          label={t('inspector.allChannels')}
          pressed={channel === undefined}
          onClick={() => setChannel(undefined)}
        />
        {names.slice(0, curves.length).map((name, index) => (
          <Button key={name} label={name} pressed={channel === index} onClick={() => setChannel(index)} />
        ))}
      </div>
      <div className="curve-area">
        {differs && <p className="warning curves-apart">{t('inspector.curvesApart', { names: formatList(apart) })}</p>}
        <CurvePlot
          curve={curve}
          others={curves}
          time={playhead > from && playhead < key.frame ? (playhead - from) / (key.frame - from) : undefined}
          begin={begin}
        />
        <div className="curve-side">
          {Object.entries(CURVE_PRESETS).map(([name, preset]) => (
            <Button
              key={name}
              label={t(`inspector.${name as keyof typeof CURVE_PRESETS}`)}
              pressed={curve.join() === preset.join()}
              onClick={() => applyAtOnce(begin(), preset)}
            />
          ))}
          {differs && (
            <Button
              label={t('inspector.matchCurves')}
              onClick={() => applyAtOnce(beginEditOf('keys.curve', keys), { kind, all: true, curve })}
            />
          )}
        </div>
      </div>
      <div className="row">
        {[0, 1, 2, 3].map((at) => (
          <NumberField
            key={at}
            label={`${t('inspector.handle', { number: (at >> 1) + 1 })} ${AXES[at & 1]}`}
            value={curve[at]}
            decimals={0}
            axis={at & 1}
            begin={() =>
              mapDrag(begin(), (change) => withBytes(curve, at, changedNumber(curve[at], change, BYTE, true)))
            }
          />
        ))}
      </div>
      {kind === 'camera' && count === 1 && key.frame - from === 1 && <p className="quiet">{t('inspector.cutCurve')}</p>}
    </Section>
  );
}
