import { type KeyboardEvent, type PointerEvent, type ReactNode, useContext, useMemo, useState } from 'react';
import { clamp } from '../../../engine/math/numbers.ts';
import { Evaluator } from '../../../engine/playback/scene/evaluator.ts';
import { hasCamera, shotAt, shotsOf } from '../../../engine/playback/scene/shots.ts';
import { aspectOf, lensOf, see } from '../../../engine/tools/camera/framing/lens.ts';
import { performancesOf } from '../../../engine/tools/camera/framing/performance.ts';
import { focusOf, middleOf } from '../../../engine/tools/camera/framing/spots.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { attempt } from '../../base/state/toasts.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { usePlayback } from '../../editor/state/clock.ts';
import { beginEdit, edit, useEditor } from '../../editor/state/editor.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { useShotReviews } from '../../editor/state/shot-reviews.ts';
import { useTool } from '../../editor/tools/open-tool.ts';
import { PictureMode } from '../../editor/view/picture-canvas.tsx';
import { isFocusedByKeyboard } from '../../ui/keyboard-focus.ts';
import { followPointer } from '../../ui/pointer-drag.ts';
import { boxOf, travel } from '../../ui/scale.ts';
import { t } from './messages.ts';
import { shownSubject } from './shot-subject.ts';

/** The subject snaps to the thirds and the centre from this many pixels away. */
const SNAP_PIXELS = 7;
/** A subject that is out of the picture has its handle this far out, so that it can be pulled back in. */
const EDGE = 0.94;
/** An arrow key moves the subject by this fraction of half the picture. */
const NUDGE = 0.04;
const ARROWS: Readonly<Record<string, readonly [number, number] | undefined>> = {
  ArrowLeft: [-NUDGE, 0],
  ArrowRight: [NUDGE, 0],
  ArrowUp: [0, NUDGE],
  ArrowDown: [0, -NUDGE],
};

interface Grip {
  readonly point: Vec3;
  /** The point's place in the picture, from -1 to 1. */
  readonly place: readonly [number, number];
}

function useGrip(frame: number): Grip | undefined {
  const [{ project }, { models }] = [useEditor(), useAssets()];
  useShotReviews(({ reviews }) => reviews);
  const { dancers: who = [], part, bone } = shownSubject(shotAt(shotsOf(project), frame)) ?? {};
  const ids = who.join();
  return useMemo(() => {
    const dancers = part ? performancesOf(project, models, [frame, frame], { dancers: ids.split(','), bone }) : [];
    if (dancers.length === 0) return undefined;
    const lens = lensOf(new Evaluator(project, models).camera(frame), aspectOf(project));
    const point = middleOf(dancers, focusOf(part), frame, lens);
    const { x, y, depth } = see(lens, point);
    return depth > 0 ? { point, place: [x, y] } : undefined;
  }, [project, models, frame, ids, part, bone]);
}

function Handle({ frame }: { frame: number }): ReactNode {
  const grip = useGrip(frame);
  const [isHeld, setHeld] = useState(false);
  if (!grip) return null;
  const { point, place } = grip;
  const shown = place.map((value) => clamp(value, -EDGE, EDGE));

  const onPointerDown = (press: PointerEvent<HTMLElement>): void => {
    if (press.button !== 0 || press.altKey) return;
    press.stopPropagation();
    const { width, height } = boxOf(press.currentTarget.parentElement ?? press.currentTarget);
    const pixels = [width / 2, -height / 2];
    followPointer(press, {
      begin() {
        const drag = beginEdit('shots.place');
        setHeld(true);
        const ending = (finish: () => void) => (): void => {
          setHeld(false);
          finish();
        };
        return {
          move(event) {
            const [x, y] = travel(press, event).map((moved, axis) => {
              const wanted = shown[axis] + moved / pixels[axis];
              const line = [-1 / 3, 0, 1 / 3].find((at) => Math.abs((at - wanted) * pixels[axis]) < SNAP_PIXELS);
              return (event.ctrlKey || event.metaKey ? wanted : (line ?? wanted)) - place[axis];
            });
            drag.preview({ frame, point, by: [x, y] });
          },
          commit: ending(drag.commit),
          cancel: ending(drag.cancel),
        };
      },
    });
  };
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const by = isFocusedByKeyboard() ? ARROWS[event.key] : undefined;
    if (!by) return;
    event.preventDefault();
    event.stopPropagation();
    attempt(() => edit('shots.place', { frame, point, by }));
  };
  return (
    <div className="subject-layer" data-held={isHeld || undefined}>
      <button
        type="button"
        className="subject-handle"
        aria-label={t('shots.handle')}
        title={t('shots.handle')}
        style={{ left: `${50 + 50 * shown[0]}%`, top: `${50 - 50 * shown[1]}%` }}
        onPointerDown={onPointerDown}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}

/** A ring on the shot's subject, which recomposes the whole shot when it is dragged. */
export function SubjectHandle(): ReactNode {
  const isShot = useContext(PictureMode) === 'shot';
  const isCamera = useFocus(({ subject }) => subject === 'camera');
  const isFree = useTool(({ tool }) => tool === undefined);
  const isFilmed = useEditor(({ project }) => hasCamera(project));
  const frame = usePlayback(({ playing, frame: now }) => (playing ? undefined : Math.floor(now)));
  return isShot && isCamera && isFree && isFilmed && frame !== undefined ? <Handle frame={frame} /> : null;
}
