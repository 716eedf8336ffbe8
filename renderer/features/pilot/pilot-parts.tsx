import { type ReactNode, useContext, useRef } from 'react';
import { shotAt, shotsOf } from '../../../engine/playback/scene/shots.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { usePlayback } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { PictureMode } from '../../editor/view/picture-canvas.tsx';
import { useWheel } from '../../ui/canvas.tsx';
import { NumberInput } from '../../ui/number-field.tsx';
import { t } from './messages.ts';
import { lookAround, wheelFlight } from './pilot-pointer.ts';
import { changePilotSettings, SPEED_RANGE, usePilot, usePilotSettings } from './pilot-state.ts';
import './pilot.css';

export function PilotTools(): ReactNode {
  const isCamera = useWorkspace(({ workspace }) => workspace === 'camera');
  return isCamera && <CommandButton id="pilot.toggle" label={t('pilot.button')} />;
}

function Recording({ from }: { from: number }): ReactNode {
  const frame = usePlayback((playback) => playback.frame);
  const isLocked = useEditor(({ project }) => shotAt(shotsOf(project), frame).locked);
  return isLocked ? t('pilot.locked') : t('pilot.recording', { frame: String(from) });
}

/** The row under the viewport's toolbar while the camera is piloted. It keeps its height, so the picture never jumps. */
export function PilotBar(): ReactNode {
  const [{ isOn, recordsFrom }, { pilotSpeed, pilotSmoothing }] = [usePilot(), usePilotSettings()];
  if (!isOn) return null;
  const isRecording = recordsFrom !== undefined;
  return (
    <div className="pilot-bar" data-recording={isRecording || undefined}>
      <div className="row">
        <span className="pilot-record">
          <CommandButton id="pilot.record" label={t(isRecording ? 'pilot.stop' : 'pilot.record')} />
        </span>
        <span className="quiet clip">{t('pilot.speed')}</span>
        <NumberInput
          label={t('pilot.speed')}
          value={pilotSpeed}
          decimals={1}
          width={52}
          {...SPEED_RANGE}
          onChange={(speed) => changePilotSettings({ pilotSpeed: speed })}
        />
        <span className="quiet clip">{t('pilot.smoothing')}</span>
        <NumberInput
          label={t('pilot.smoothing')}
          value={pilotSmoothing}
          decimals={2}
          width={52}
          max={2}
          onChange={(smoothing) => changePilotSettings({ pilotSmoothing: smoothing })}
        />
      </div>
      <p className="clip" role="status" title={t('pilot.hint')}>
        {isRecording ? <Recording from={recordsFrom} /> : t('pilot.hint')}
      </p>
    </div>
  );
}

function PilotView({ isRecording }: { isRecording: boolean }): ReactNode {
  const view = useRef<HTMLDivElement>(null);
  useWheel(view, wheelFlight);
  return <div ref={view} className="pilot-view" data-recording={isRecording || undefined} onPointerDown={lookAround} />;
}

/** Lies over the shot view, and takes the pointer from whatever else is there. */
export function PilotOverlay(): ReactNode {
  const [{ isOn, recordsFrom }, mode] = [usePilot(), useContext(PictureMode)];
  return isOn && mode === 'shot' && <PilotView isRecording={recordsFrom !== undefined} />;
}
