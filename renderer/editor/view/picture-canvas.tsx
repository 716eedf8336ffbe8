import { type ComponentProps, createContext, type ReactNode, useCallback, useContext } from 'react';
import { Canvas, type Size } from '../../ui/canvas.tsx';
import type { ViewMode } from './view.ts';

/** The view that an overlay lies on. A split viewport has a copy of each overlay on either half. */
export const PictureMode = createContext<ViewMode>('free');

interface Props extends Omit<ComponentProps<typeof Canvas>, 'paint'> {
  paint(context: CanvasRenderingContext2D, size: Size, mode: ViewMode): void;
}

/** A canvas over the picture. A press makes its half the current view, so its handlers can use `viewCamera()`. */
export function PictureCanvas({ paint, ...attributes }: Props): ReactNode {
  const mode = useContext(PictureMode);
  const paintView = useCallback(
    (context: CanvasRenderingContext2D, size: Size) => size.width > 0 && size.height > 0 && paint(context, size, mode),
    [paint, mode],
  );
  return <Canvas paint={paintView} {...attributes} />;
}
