import {
  ChartSpline,
  ChevronFirst,
  ChevronLast,
  Maximize2,
  Pause,
  Play,
  SkipBack,
  SkipForward,
  X,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { FRAMES_PER_SECOND } from '../../../engine/document/project.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { optionsOf, Select } from '../../ui/fields.tsx';
import { NumberInput } from '../../ui/number-field.tsx';
import { setLoopEnd } from './commands.ts';
import { t } from './messages.ts';
import './transport.css';

const SPEEDS = [0.25, 0.5, 1, 2];

function timeOf(frame: number): string {
  const seconds = frame / FRAMES_PER_SECOND;
  return `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(2).padStart(5, '0')}`;
}

function Position({ children }: { children?: ReactNode }): ReactNode {
  const frame = usePlayback((playback) => playback.frame);
  const lastFrame = useEditor((state) => state.lastFrame);
  return (
    <>
      <NumberInput label={t('transport.frame')} value={frame} width={62} onChange={clock.seek} />
      <span className="quiet position">
        <span data-testid="last-frame">/ {lastFrame}</span>
        <span>{timeOf(frame)}</span>
        {children}
      </span>
    </>
  );
}

function LoopRange(): ReactNode {
  const range = usePlayback((playback) => playback.range);
  if (!range) return null;
  return (
    <>
      {([0, 1] as const).map((end) => (
        <NumberInput
          key={end}
          label={t(end === 0 ? 'transport.loopStart' : 'transport.loopEnd')}
          value={range[end]}
          width={52}
          onChange={(frame) => setLoopEnd(end, frame)}
        />
      ))}
      <CommandButton id="loop.clear" icon={X} look="bare" />
    </>
  );
}

/** `position` goes after the time, `switches` beside Auto-key, and `children` at the right-hand end. */
export function Transport({
  position,
  switches,
  children,
}: Partial<Record<'position' | 'switches' | 'children', ReactNode>>): ReactNode {
  const playing = usePlayback((playback) => playback.playing);
  const speed = usePlayback((playback) => playback.speed);
  return (
    <div className="transport row">
      <CommandButton id="play.start" icon={SkipBack} />
      <CommandButton id="play.previousKey" icon={ChevronFirst} />
      <CommandButton id="play.toggle" icon={playing ? Pause : Play} look="primary" />
      <CommandButton id="play.nextKey" icon={ChevronLast} />
      <CommandButton id="play.end" icon={SkipForward} />
      <span className="gap" />
      <Position>{position}</Position>
      <CommandButton id="loop.toggle" label={t('transport.loop')} />
      <LoopRange />
      <span className="speed">
        <Select
          label={t('transport.speed')}
          value={speed}
          options={optionsOf(SPEEDS, (value) => `${value}×`)}
          onChange={(value) => usePlayback.setState({ speed: value })}
        />
      </span>
      <span className="grow" />
      <CommandButton id="keys.auto" label={t('transport.autoKey')} />
      <CommandButton id="keys.autoEase" icon={ChartSpline} />
      {switches}
      <span className="gap" />
      <CommandButton id="time.zoomOut" icon={ZoomOut} />
      <CommandButton id="time.zoomIn" icon={ZoomIn} />
      <CommandButton id="time.fit" icon={Maximize2} />
      {children}
    </div>
  );
}
