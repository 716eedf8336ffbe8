import { type KeyboardEvent, type PointerEvent, type ReactNode, useContext } from 'react';
import { actorName } from '../../../engine/document/actor-names.ts';
import { alongWalk, evenOffset, walksOf } from '../../../engine/document/formations.ts';
import { type Actor, findActor } from '../../../engine/document/project.ts';
import { framesOf } from '../../../engine/math/signals.ts';
import { add, minus } from '../../../engine/math/vectors.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { attempt } from '../../base/state/toasts.ts';
import { clock } from '../../editor/state/clock.ts';
import { beginEdit, edit, useEditor } from '../../editor/state/editor.ts';
import { addCircle, ink, paintLabel, pathOf } from '../../editor/view/ink.ts';
import { PictureCanvas, PictureMode } from '../../editor/view/picture-canvas.tsx';
import { PICTURE_SOURCES } from '../../editor/view/picture-sources.ts';
import { floorAt, type Point, screenOf } from '../../editor/view/screen.ts';
import { showsTop } from '../../editor/view/split-view.ts';
import { type ViewMode, viewCamera } from '../../editor/view/view.ts';
import type { Size } from '../../ui/canvas.tsx';
import { OVERLAY } from '../../ui/colors.ts';
import { isFocusedByKeyboard } from '../../ui/keyboard-focus.ts';
import { followPointer } from '../../ui/pointer-drag.ts';
import { boxOf, type Pointer, placeIn } from '../../ui/scale.ts';
import { currentFormation, dancersIn, goToArrival, useForming } from './formation-state.ts';
import { t } from './messages.ts';
import { spotOf } from './top-view.ts';

const INKS = [OVERLAY.accent, OVERLAY.pitch, OVERLAY.selection, OVERLAY.z, OVERLAY.yaw, OVERLAY.violet];
const PATH_POINTS = 24;
/** In units: what an arrow key moves a dancer by, and the steps of a drag with Shift. */
const NUDGE = 1;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

function paint(context: CanvasRenderingContext2D, size: Size, mode: ViewMode): void {
  const [{ project }, screen, formation] = [useEditor.getState(), screenOf(viewCamera(mode), size), currentFormation()];
  const handles = context.canvas.parentElement?.querySelectorAll<HTMLElement>('[data-dancer]') ?? [];
  handles.forEach((handle, index) => {
    const actor = findActor(project, handle.dataset.dancer);
    const spot = actor && spotOf(actor);
    const at = spot && screen.project(spot);
    handle.hidden = !at;
    if (!actor || !spot || !at) return;
    handle.style.translate = `${at[0]}px ${at[1]}px`;
    const walks = walksOf(project, actor.id);
    const walk = walks.find(({ end }) => end === formation?.frame && end > 0);
    if (!walk) return;
    // The path is drawn through where her dance has her now.
    const origin = minus(spot, evenOffset(walks, clock.frame));
    const points = framesOf([0, PATH_POINTS], (step) =>
      screen.project(add(origin, alongWalk(walk, step / PATH_POINTS))),
    );
    const [path, color] = [points.filter((point) => point !== undefined), INKS[index % INKS.length]];
    const start = new Path2D();
    if (points[0]) addCircle(start, points[0], 3);
    ink(context, pathOf([path]), color, 2);
    ink(context, start, color, 1, color);
  });
  if (showsTop()) {
    const text = `↓ ${t('formation.front')}`;
    paintLabel(context, text, [(size.width - context.measureText(text).width - 12) / 2, size.height], OVERLAY.quiet);
  }
}

function onPress(press: PointerEvent<HTMLElement>, actor: Actor): void {
  const box = press.currentTarget.parentElement && boxOf(press.currentTarget.parentElement);
  if (press.button !== 0 || !box) return;
  press.stopPropagation();
  const camera = viewCamera('free');
  const under = (event: Pointer): Vec3 | undefined =>
    floorAt(camera, box, placeIn(box, event), actor.placement.position[1]);
  const grabbed = under(press);
  followPointer(press, {
    begin() {
      const [frame, drag] = [goToArrival(), beginEdit('formation.place')];
      const move = (event: globalThis.PointerEvent): void => {
        const now = under(event);
        if (!now || !grabbed) return;
        const [x, , z] = minus(now, grabbed).map((by) => (event.shiftKey ? NUDGE * Math.round(by / NUDGE) : by));
        drag.preview({ actor: actor.id, frame, x, z });
      };
      return { ...drag, move };
    },
  });
}

function onKeyDown(event: KeyboardEvent, { id }: Actor): void {
  const way = ARROWS[event.key];
  if (!way || !isFocusedByKeyboard()) return;
  event.preventDefault();
  attempt(() => edit('formation.place', { actor: id, frame: goToArrival(), x: NUDGE * way[0], z: NUDGE * way[1] }));
}

/** While the formation's panel is open: a handle on each dancer, and the paths into the formation at the playhead. */
export function FormationOverlay(): ReactNode {
  const [mode, isOpen] = [useContext(PictureMode), useForming((state) => state.isOpen)];
  const actors = useEditor(({ project }) => project.actors);
  if (!isOpen || mode !== 'free') return null;
  return (
    <div className="formation-overlay">
      <PictureCanvas paint={paint} sources={PICTURE_SOURCES} role="img" aria-label={t('formation.paths')} />
      {dancersIn().map((actor, index) => (
        <button
          key={actor.id}
          type="button"
          hidden
          data-dancer={actor.id}
          style={{ color: INKS[index % INKS.length] }}
          aria-label={t('formation.dancer', { name: actorName({ actors }, actor) })}
          title={actorName({ actors }, actor)}
          onPointerDown={(press) => onPress(press, actor)}
          onKeyDown={(event) => onKeyDown(event, actor)}
        >
          <span className="clip">{actorName({ actors }, actor)}</span>
        </button>
      ))}
    </div>
  );
}
