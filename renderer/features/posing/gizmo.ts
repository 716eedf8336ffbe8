import { add, cross, dot } from '../../../engine/math/vectors.ts';
import { unitAxis } from '../../../engine/playback/skeleton/ik-chain.ts';
import type { BoneHandle } from '../../../engine/tools/pose/handles.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { areaOf, gapToLine, lengthOf, minus, type Point, plus, type Screen } from '../../editor/view/screen.ts';
import { OVERLAY } from '../../ui/colors.ts';

/** In pixels. */
const RING = 54;
const VIEW_RING = 66;
const ARROW = 72;
const CENTRE = 11;
const REACH = 7;
const RING_STEPS = 64;

export type GizmoTool = 'rotate' | 'move' | 'scale';

/** What a gizmo is drawn on: a bone, or a whole model or prop. */
export type GizmoHandle = Pick<BoneHandle, 'position' | 'axes' | 'fixedAxis' | 'movable' | 'rotatable'>;

/** One draggable part of a gizmo. */
export interface GizmoPart {
  readonly id: string;
  /** A `box` is an arm that ends in a square, and scales. */
  readonly shape: 'ring' | 'arrow' | 'plane' | 'centre' | 'box';
  readonly color: string;
  readonly centre: Point;
  /** In world space: a ring's axis, or the one or two directions of a move. */
  readonly directions: readonly Vec3[];
  /** On the screen: a ring's radii at 0° and 90°, or a unit's length along each direction. */
  readonly steps: readonly Point[];
  /** The index of the gizmo axis that a ring rotates about. Undefined for the view and twist rings. */
  readonly axis?: number;
  /** The polyline that is drawn and hit-tested. */
  readonly line: readonly Point[];
}

export function onRing({ centre, steps }: Pick<GizmoPart, 'centre' | 'steps'>, angle: number): Point {
  return plus(plus(centre, steps[0], Math.cos(angle)), steps[1], Math.sin(angle));
}

export function arcOf(ring: Pick<GizmoPart, 'centre' | 'steps'>, from: number, to: number): Point[] {
  return Array.from({ length: RING_STEPS + 1 }, (_, step) => onRing(ring, from + ((to - from) * step) / RING_STEPS));
}

/** The gizmo's parts for a tool. They keep a constant size on the screen. */
export function gizmoOf(handle: GizmoHandle, tool: GizmoTool, screen: Screen): GizmoPart[] {
  const { position, axes, fixedAxis } = handle;
  const centre = screen.project(position);
  if (!centre || (tool === 'move' && !handle.movable) || (tool === 'rotate' && !handle.rotatable)) return [];
  const stepOf = (direction: Vec3, scale = 1): Point =>
    plus([0, 0], minus(screen.project(add(position, direction, 0.001)) ?? centre, centre), 1000 * scale);
  const unit = lengthOf(stepOf(screen.right));
  const away = (screen.orthographic ? undefined : unitAxis(add(position, screen.eye, -1))) ?? screen.forward;

  const ring = (id: string, direction: Vec3, radius: number, axis?: number): GizmoPart => {
    const facing = Math.abs(dot(direction, away));
    // The angle 0 is at the point nearest to the eye.
    const near = unitAxis(cross(direction, cross(direction, facing > 0.999 ? screen.up : away))) ?? screen.right;
    const steps = [near, cross(direction, near)].map((way) => stepOf(way, radius / unit));
    const half = facing > 0.9 || fixedAxis ? Math.PI : Math.PI * 0.56;
    const [color, line] = [
      axis === undefined ? OVERLAY.text : OVERLAY.axes[axis],
      arcOf({ centre, steps }, -half, half),
    ];
    return { id, shape: 'ring', color, centre, directions: [direction], steps, axis, line };
  };
  if (tool === 'rotate' && fixedAxis) return [{ ...ring('twist', fixedAxis, RING), color: OVERLAY.axes[0] }];
  if (tool === 'rotate')
    return [ring('view', away, VIEW_RING), ...axes.map((way, axis) => ring(`ring${axis}`, way, RING, axis))];

  const slide = (
    id: string,
    shape: GizmoPart['shape'],
    color: string,
    directions: Vec3[],
    line: Point[],
  ): GizmoPart => {
    return { id, shape, color, centre, directions, steps: directions.map((way) => stepOf(way)), line };
  };
  const arms = axes.map((way) => stepOf(way, ARROW / unit));
  // An arm that points at the eye cannot be dragged with any precision.
  const arrows = arms.flatMap((arm, axis) => {
    if (lengthOf(arm) < 0.3 * ARROW) return [];
    const line = [plus(centre, arm, CENTRE / lengthOf(arm)), plus(centre, arm)];
    const shape = tool === 'scale' ? 'box' : 'arrow';
    return slide(`${shape}${axis}`, shape, OVERLAY.axes[axis], [axes[axis]], line);
  });
  if (tool === 'scale') return arrows;
  const planes = [0, 1, 2].flatMap((axis) => {
    const [a, b] = [(axis + 1) % 3, (axis + 2) % 3];
    if (Math.abs(areaOf(arms[a], arms[b])) < 0.25 * ARROW ** 2) return [];
    const corner = (u: number, v: number): Point => plus(plus(centre, arms[a], u), arms[b], v);
    const square = [corner(0.3, 0.3), corner(0.48, 0.3), corner(0.48, 0.48), corner(0.3, 0.48), corner(0.3, 0.3)];
    return slide(`plane${axis}`, 'plane', OVERLAY.axes[axis], [axes[a], axes[b]], square);
  });
  const radii: Point[] = [
    [CENTRE, 0],
    [0, CENTRE],
  ];
  const circle = arcOf({ centre, steps: radii }, 0, 2 * Math.PI);
  return [...planes, ...arrows, slide('free', 'centre', OVERLAY.text, [screen.right, screen.up], circle)];
}

export function partAt(gizmo: readonly GizmoPart[], point: Point): GizmoPart | undefined {
  let [nearest, least] = [undefined as GizmoPart | undefined, REACH];
  for (const part of gizmo) {
    if (part.shape === 'centre' && lengthOf(minus(point, part.centre)) <= CENTRE) return part;
    const gap = gapToLine(point, part.line);
    if (gap < least) [nearest, least] = [part, gap];
  }
  return nearest;
}
