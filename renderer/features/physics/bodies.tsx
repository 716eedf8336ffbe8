import { type ReactNode, useRef } from 'react';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { useUnkeyed } from '../../editor/state/keying.ts';
import { usePictureState } from '../../editor/state/picture.ts';
import { useView } from '../../editor/view/view.ts';
import { usePainter } from '../../ui/canvas.ts';
import { t } from './messages.ts';
import { paintBodies } from './paint-bodies.ts';

const BODY_SOURCES = [clock, useEditor, useAssets, useUnkeyed, useView, usePictureState].map(
  (source) => source.subscribe,
);

export function Bodies(): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  usePainter(canvas, paintBodies, BODY_SOURCES);
  return <canvas ref={canvas} className="physics-bodies" role="img" aria-label={t('physics.overlay')} />;
}
