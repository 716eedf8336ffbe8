import type { ReactNode } from 'react';
import { type Span, spanWeight } from '../../../engine/tools/pose/correct-track.ts';
import { runCommand } from '../../commands/registry.ts';
import { usePlayback } from '../../editor/state/clock.ts';
import { useCorrection } from '../../editor/state/workspace.ts';
import { Button } from '../../ui/button.tsx';
import { NumberInput } from '../../ui/number-field.tsx';
import { t } from './messages.ts';

const PLOT = { width: 64, height: 16 };

function Envelope({ span, frame }: { span: Span; frame: number }): ReactNode {
  const [first, last] = span.range;
  const heights = Array.from({ length: PLOT.width + 1 }, (_, x) =>
    spanWeight(span, first + ((last - first) * x) / PLOT.width),
  );
  const outline = heights.map((weight, x) => `L${x} ${PLOT.height - weight * (PLOT.height - 2)}`).join('');
  return (
    <svg {...PLOT} aria-hidden>
      <path className="weight" d={`M0 ${PLOT.height}${outline}V${PLOT.height}`} />
      <path className="now" d={`M${((frame - first) / (last - first || 1)) * PLOT.width} 0V${PLOT.height}`} />
    </svg>
  );
}

export function SpanBar({ span }: { span: Span }): ReactNode {
  const frame = usePlayback((playback) => playback.frame);
  const [first, last] = span.range;
  const weight = spanWeight(span, frame);
  const field = (label: string, value: number, change: (value: number) => Partial<Span>): ReactNode => (
    <NumberInput
      label={label}
      value={value}
      step={0.25}
      width={46}
      onChange={(next) => useCorrection.setState({ span: { ...span, ...change(next) } })}
    />
  );
  const state = frame < first || frame > last ? 'spanOutside' : weight < 1 ? 'spanFading' : 'spanHint';
  return (
    <section className="span-bar row" aria-label={t('viewport.spanTitle')}>
      <h2 className="clip">{t('viewport.spanTitle')}</h2>
      {field(t('viewport.spanFirst'), first, (next) => ({ range: [next, Math.max(next, last)] }))}–
      {field(t('viewport.spanLast'), last, (next) => ({ range: [Math.min(first, next), next] }))}
      <span className="gap" />
      <span className="quiet">{t('viewport.fades')}</span>
      {field(t('viewport.fadeIn'), span.fadeIn, (fadeIn) => ({ fadeIn }))}
      <Envelope span={span} frame={frame} />
      {field(t('viewport.fadeOut'), span.fadeOut, (fadeOut) => ({ fadeOut }))}
      <span className="gap" />
      <span className={`grow clip ${weight < 1 ? 'warning' : 'quiet'}`}>
        {t(`viewport.${state}`, { percent: Math.round(weight * 100) })}
      </span>
      <Button label={t('viewport.done')} onClick={() => runCommand('span.toggle')} />
    </section>
  );
}
