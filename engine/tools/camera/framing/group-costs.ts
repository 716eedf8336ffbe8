// What goes wrong in a picture of several dancers: the frame's edge slices one, or one hides another.

import type { Vec3 } from '../../../../formats/base/vectors.ts';
import { mean } from '../../../math/numbers.ts';
import { between } from '../../../math/vectors.ts';
import { distanceToRod } from './faults.ts';
import { type Lens, see } from './lens.ts';
import { isShown, type Performance, partAt } from './performance.ts';

/** In body heights: half the width of a trunk with its arms hanging. */
const TRUNK = 0.09;
/** How much clutter counts beside a dancer who is sliced or hidden. */
const CLUTTER = 0.15;

function ballsOf(dancer: Performance, frame: number): (readonly [Vec3, number])[] {
  const { height, headRadius } = dancer.proxy;
  return [
    [partAt(dancer, 'head', frame), headRadius],
    [partAt(dancer, 'chest', frame), TRUNK * height],
    [partAt(dancer, 'hips', frame), TRUNK * height],
  ];
}

/**
 * Whether a side of the picture runs through a dancer's head or trunk, or her body shows without her whole head.
 * `slack` makes her that many times as wide.
 */
export function isSliced(dancer: Performance, frame: number, lens: Lens, slack = 1): boolean {
  const balls = ballsOf(dancer, frame).map(([point, radius]) => {
    const { x, y, half, depth } = see(lens, point);
    const [across, upward, size] = [(Math.abs(x) - 1) * lens.aspect, Math.abs(y) - 1, (slack * radius) / half];
    return { across, upward, size, shows: depth > 0 && across < size && upward < size };
  });
  const [head] = balls;
  if (!balls.some(({ shows }) => shows)) return false;
  return head.upward > -0.7 * head.size || balls.some(({ across, size, shows }) => shows && across > -size);
}

/** Whether another dancer's head or trunk lies between the eye and a dancer's face or chest. */
export function isHidden(dancer: Performance, others: readonly Performance[], frame: number, { eye }: Lens): boolean {
  const head = partAt(dancer, 'head', frame);
  const seen = [head, between(head, partAt(dancer, 'chest', frame), 0.7)];
  return others.some(
    (other) =>
      other.actor !== dancer.actor &&
      isShown(other, frame) &&
      ballsOf(other, frame).some(([point, radius]) =>
        seen.some((at) => distanceToRod(point, between(at, eye, 1e-3), eye) < radius + 0.4 * dancer.proxy.headRadius),
      ),
  );
}

/** From 0 to 1: how much the dancers in the picture overlap, and whether one who is not filmed takes the eye. */
function clutter(others: readonly Performance[], filmed: readonly Performance[], frame: number, lens: Lens): number {
  const seenOf = (dancer: Performance) => {
    const chest = see(lens, partAt(dancer, 'chest', frame));
    return { ...chest, size: (TRUNK * dancer.proxy.height) / chest.half };
  };
  const [subjects, extras] = [
    filmed.map(seenOf),
    others.map(seenOf).filter(({ x, depth }) => depth > 0 && Math.abs(x) < 1),
  ];
  const all = [...subjects, ...extras];
  const overlapping = all.filter((a) =>
    all.some((b) => a !== b && Math.hypot((a.x - b.x) * lens.aspect, (a.y - b.y) / 3) < 1.4 * (a.size + b.size)),
  );
  const nearest = Math.min(...subjects.map(({ depth }) => depth));
  const aside = Math.abs(mean(subjects.map(({ x }) => x)));
  const upstages = extras.some(({ depth, x }) => Math.abs(x) < (depth < 0.97 * nearest ? 0.7 : aside));
  return 0.6 * (overlapping.length / Math.max(1, all.length)) + 0.4 * Number(upstages);
}

/** From 0 for a clean picture on this frame to about 1. In a crowd somebody is always behind another, which counts less. */
export function crowding(
  everyone: readonly Performance[],
  filmed: readonly Performance[],
  frame: number,
  lens: Lens,
  slack = 1,
): number {
  if (everyone.length === 1) return 0;
  const others = everyone.filter((each) => isShown(each, frame) && !filmed.some(({ actor }) => actor === each.actor));
  const shown = filmed.filter((dancer) => isShown(dancer, frame));
  const hidden = shown.filter((dancer) => isHidden(dancer, everyone, frame, lens)).length;
  const sliced = others.some((other) => isSliced(other, frame, lens, slack));
  return (
    Math.max(Number(sliced), hidden / Math.max(1, filmed.length - 2)) + CLUTTER * clutter(others, shown, frame, lens)
  );
}
