import { type PointerEvent, type ReactNode, useCallback, useRef } from 'react';
import { useFocus } from '../../editor/state/focus.ts';
import { PictureMode } from '../../editor/view/picture-canvas.tsx';
import { useView, type ViewMode } from '../../editor/view/view.ts';
import { useWheel } from '../../ui/canvas.tsx';
import { boxOf } from '../../ui/scale.ts';
import { dragView, viewMoveOf, wheelView } from './orbit.ts';

interface Props {
  readonly mode: ViewMode;
  readonly label: string;
  /** False while nothing can be drawn, so that no one moves a camera blind. */
  readonly takesDrags: boolean;
  /** The picture's canvas and what lies behind and over it. */
  readonly children: ReactNode;
}

function enter(mode: ViewMode): void {
  if (useView.getState().mode !== mode) useView.setState({ mode });
}

/** One picture and the space around it: the whole viewport, or half of it. Using it makes it the current view. */
export function ViewArea({ mode, label, takesDrags, children }: Props): ReactNode {
  const [area, picture] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const isCurrent = useView((view) => view.mode === mode);
  const onWheel = useCallback(
    (event: WheelEvent) => {
      enter(mode);
      wheelView(event);
    },
    [mode],
  );
  useWheel(area, onWheel);

  const onPointerDown = (press: PointerEvent): void => {
    const move = viewMoveOf(press, useFocus.getState().subject !== 'actor');
    if (move && picture.current) dragView(press, move, boxOf(picture.current));
  };
  return (
    <div
      ref={area}
      className="viewport-area"
      role="application"
      aria-label={label}
      data-current={isCurrent || undefined}
      onPointerDownCapture={() => enter(mode)}
      onPointerDown={takesDrags ? onPointerDown : undefined}
      onContextMenu={(event) => event.preventDefault()}
    >
      <div ref={picture} className={`picture ${mode}`}>
        <PictureMode value={mode}>{children}</PictureMode>
      </div>
    </div>
  );
}
