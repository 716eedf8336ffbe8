import { type BoneKind, boneKinds } from '../../../engine/tools/pose/bone-kinds.ts';
import { addCircle, ink, pathOf } from '../../editor/view/ink.ts';
import { lengthOf, minus, type Point, plus } from '../../editor/view/screen.ts';
import { OVERLAY } from '../../ui/colors.ts';
import { type Marker, type PoseScene, unkeyedBones } from './pose-scene.ts';

const BLUE = '#7db4ff';
const VIOLET = '#e58cff';
const UNKEYED = '#6fe07a';
const KIND_COLORS: Readonly<Record<BoneKind, string>> = {
  rotates: BLUE,
  moves: BLUE,
  twists: BLUE,
  goal: VIOLET,
  link: VIOLET,
  simulated: OVERLAY.quiet,
  hidden: OVERLAY.quiet,
};

/** Short bones, such as fingers from afar, get small markers so that they do not blot each other out. */
function radiusOf({ at, tail }: Marker): number {
  const length = tail ? lengthOf(minus(tail, at)) : 0;
  return length < 0.5 ? 3.5 : Math.max(1.6, Math.min(4.5, length / 3));
}

function addShape(path: Path2D, kind: BoneKind, [x, y]: Point, radius: number): void {
  if (kind === 'goal') path.rect(x - 6, y - 6, 12, 12);
  else if (kind === 'moves') path.rect(x - radius, y - radius, 2 * radius, 2 * radius);
  else addCircle(path, [x, y], radius);
  if (kind !== 'twists') return;
  for (const arm of [0.7 * radius, -0.7 * radius]) {
    path.moveTo(x - arm, y - Math.abs(arm));
    path.lineTo(x + arm, y + Math.abs(arm));
  }
}

/** A wedge from the marker's rim to the bone's tail. */
function linkOf(marker: Marker): Point[] {
  const { at, tail = at } = marker;
  const [[x, y], radius] = [minus(tail, at), radiusOf(marker)];
  const length = Math.hypot(x, y);
  if (length < 2 * radius) return [];
  const base = plus(at, [x, y], (0.7 * radius) / length);
  return [plus(base, [-y, x], (0.6 * radius) / length), tail, plus(base, [y, -x], (0.6 * radius) / length)];
}

/** Markers of one style share a path, so that a thousand cost a handful of strokes. */
export function paintMarkers(
  context: CanvasRenderingContext2D,
  scene: PoseScene,
  hovered: number | undefined,
  dragging: boolean,
): void {
  const [kinds, picked, unkeyed] = [boneKinds(scene.model), new Set(scene.bones), new Set(unkeyedBones(scene))];
  const paint = (markers: readonly Marker[], color: string, fill?: string): void => {
    if (markers.length === 0) return;
    // Unpicked markers fade during a drag, so that the pose can be judged.
    const strength = dragging && !fill ? 0.25 : 1;
    context.globalAlpha = strength * (fill ? 0.95 : 0.55);
    ink(context, pathOf(markers.map(linkOf)), color, 1, fill && `${color}66`);
    context.globalAlpha = strength;
    const shapes = new Path2D();
    for (const marker of markers) addShape(shapes, kinds[marker.bone], marker.at, radiusOf(marker) + (fill ? 1 : 0));
    ink(context, shapes, color, 1.3, fill);
    context.globalAlpha = 1;
  };
  const those = (wanted: (bone: number) => boolean): Marker[] => scene.markers.filter(({ bone }) => wanted(bone));
  for (const color of [OVERLAY.quiet, BLUE, VIOLET])
    paint(
      those((bone) => KIND_COLORS[kinds[bone]] === color && !picked.has(bone) && !unkeyed.has(bone)),
      color,
    );
  paint(
    those((bone) => unkeyed.has(bone) && !picked.has(bone)),
    UNKEYED,
    UNKEYED,
  );
  paint(
    those((bone) => picked.has(bone) && !unkeyed.has(bone)),
    OVERLAY.selection,
    OVERLAY.selection,
  );
  paint(
    those((bone) => picked.has(bone) && unkeyed.has(bone)),
    OVERLAY.selection,
    UNKEYED,
  );
  paint(
    those((bone) => bone === hovered && !picked.has(bone)),
    '#ffffff',
    '#ffffff',
  );
}
