import { type ReactNode, useContext } from 'react';
import { CommandButton } from '../../commands/command-button.tsx';
import { useSimulated } from '../../editor/physics/live-physics.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { usePictureState } from '../../editor/state/picture.ts';
import { useTimeView, xOfFrame } from '../../editor/state/time-view.ts';
import { PictureCanvas, PictureMode } from '../../editor/view/picture-canvas.tsx';
import { PICTURE_SOURCES } from '../../editor/view/picture-sources.ts';
import { showsView } from '../../editor/view/view.ts';
import { Canvas, type Size } from '../../ui/canvas.tsx';
import { COLORS } from '../../ui/colors.ts';
import { t } from './messages.ts';
import { paintBodies } from './paint-bodies.ts';
import { usePhysicsSettings } from './physics-settings.ts';
import './physics.css';

/** Drawn over the viewport: the rigid bodies, and a notice while physics is still being simulated. */
export function PhysicsOverlay(): ReactNode {
  const { physicsBodies } = usePhysicsSettings();
  const { provisional } = usePictureState();
  const isSecond = useContext(PictureMode) === 'free' && showsView('shot');
  return (
    <>
      {physicsBodies && (
        <PictureCanvas
          paint={paintBodies}
          sources={PICTURE_SOURCES}
          className="physics-bodies"
          role="img"
          aria-label={t('physics.overlay')}
        />
      )}
      {provisional && !isSecond && <p className="physics-stand-in warning">{t('physics.standIn')}</p>}
    </>
  );
}

/** The physics button of the viewport's toolbar. */
export function PhysicsTools(): ReactNode {
  return <CommandButton id="physics.bodies" label={t('physics.bodies')} />;
}

const BAR_SOURCES = [useSimulated, useTimeView, useEditor];

function paintBar(context: CanvasRenderingContext2D, { width, height }: Size): void {
  const { ready } = useSimulated.getState();
  context.canvas.dataset.ready = ready?.map((range) => range.join('-')).join() ?? '';
  if (!ready) return;
  const x = (frame: number): number => Math.max(-1, Math.min(width, xOfFrame(useTimeView.getState(), frame)));
  const fill = (first: number, last: number, color: string): void => {
    context.fillStyle = color;
    context.fillRect(x(first), 0, Math.max(1, x(last) - x(first)), height);
  };
  fill(0, useEditor.getState().lastFrame, `${COLORS.selection}55`);
  for (const [first, last] of ready) fill(first, last, COLORS.accent);
}

/** A thin strip under the ruler that shows which frames are simulated. */
export function PhysicsBar(): ReactNode {
  return (
    <Canvas
      paint={paintBar}
      sources={BAR_SOURCES}
      className="physics-bar"
      role="img"
      aria-label={t('physics.bar')}
      title={t('physics.bar')}
    />
  );
}
