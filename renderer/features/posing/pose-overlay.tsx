import { type PointerEvent, type ReactNode, useContext, useSyncExternalStore } from 'react';
import type { Named } from '../../../formats/pmx/model.ts';
import { shownName, shownNames } from '../../base/state/name-language.ts';
import { subscribeToCommands } from '../../commands/registry.ts';
import { usePlayback } from '../../editor/state/clock.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { usePicked } from '../../editor/state/picked.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { ink, paintLabel } from '../../editor/view/ink.ts';
import { PictureCanvas, PictureMode } from '../../editor/view/picture-canvas.tsx';
import { PICTURE_SOURCES } from '../../editor/view/picture-sources.ts';
import { minus, plus } from '../../editor/view/screen.ts';
import type { ViewMode } from '../../editor/view/view.ts';
import type { Size } from '../../ui/canvas.tsx';
import { OVERLAY } from '../../ui/colors.ts';
import { offsetOf } from '../../ui/scale.ts';
import { pressOnPlacing } from './drag-actor.ts';
import { t } from './messages.ts';
import { paintGizmo } from './paint-gizmo.ts';
import { paintMarkers } from './paint-markers.ts';
import { paintPlacing } from './paint-placing.ts';
import { paintGhosts, paintPath } from './paint-trails.ts';
import { isPlacing } from './placed-actor.ts';
import { bonesAt, handleAt, pressOnPose } from './pose-pointer.ts';
import { pointingOn, poseScene, usePointing } from './pose-scene.ts';
import { usePoseSettings } from './pose-settings.ts';

const SOURCES = [...PICTURE_SOURCES, usePicked, useFocus, useWorkspace, usePoseSettings, usePointing];

function fullName(bone: Named): string {
  const { label, aside } = shownNames('bone', bone);
  return aside ? `${label}  ${aside}` : label;
}

function paint(context: CanvasRenderingContext2D, size: Size, mode: ViewMode): void {
  const scene = poseScene(size, mode);
  if (!scene) return;
  const { hover, box, drag } = pointingOn(mode);
  const { bonePath, poseGhosts, poseTool } = usePoseSettings.getState();
  if (poseGhosts && !usePlayback.getState().playing) paintGhosts(context, scene);
  if (bonePath && !paintPath(context, scene)) usePointing.setState({});

  const pointer = drag || box ? undefined : hover;
  const lit = drag?.part ?? (pointer && handleAt(scene, pointer));
  const stack = pointer ? bonesAt(scene, pointer) : [];
  const hovered = stack.find((bone) => scene.bones.includes(bone)) ?? stack.at(0);
  paintMarkers(context, scene, hovered, drag !== undefined);
  paintGizmo(context, scene.gizmo, drag, lit);

  const pivot = scene.markers.find(({ bone }) => bone === scene.bones.at(-1));
  if (pivot && poseTool !== 'select' && scene.gizmo.length === 0 && !drag) {
    const cannot = poseTool === 'move' ? 'viewport.noMove' : 'viewport.noTurn';
    const why = t(cannot, {
      name: shownName('bone', scene.model.bones[pivot.bone]),
    });
    paintLabel(context, why, [6, size.height - 16], OVERLAY.quiet);
  }
  if (box) {
    const outline = new Path2D();
    outline.rect(...box[0], ...minus(box[1], box[0]));
    ink(context, outline, OVERLAY.accent, 1, `${OVERLAY.accent}22`);
  }
  const name = hovered === undefined ? '' : fullName(scene.model.bones[hovered]);
  if (pointer && name)
    paintLabel(
      context,
      stack.length > 1 ? t('viewport.stacked', { name, count: stack.length - 1 }) : name,
      plus(pointer, [14, 20]),
    );
  context.canvas.style.cursor = drag ? 'grabbing' : lit ? 'grab' : name ? 'pointer' : '';
  Object.assign(context.canvas.dataset, { pivot: pivot?.at.join(' ') ?? '', hovered: name });
}

/** In the Motion workspace: bone markers, handles, the path and the ghosts, or the handles of a whole model or prop. */
export function PoseOverlay(): ReactNode {
  const mode = useContext(PictureMode);
  const placing = useSyncExternalStore(subscribeToCommands, isPlacing);
  const onPointerMove = (event: PointerEvent): void =>
    usePointing.setState({ mode, hover: event.buttons === 0 ? offsetOf(event) : undefined });
  return (
    <PictureCanvas
      key={String(placing)}
      paint={placing ? paintPlacing : paint}
      sources={SOURCES}
      data-testid={placing ? 'handles' : 'bones'}
      role="img"
      aria-label={t(placing ? 'viewport.handles' : 'viewport.bones')}
      onPointerDown={placing ? pressOnPlacing : pressOnPose}
      onPointerMove={onPointerMove}
      onPointerLeave={() => usePointing.setState({ hover: undefined })}
    />
  );
}
