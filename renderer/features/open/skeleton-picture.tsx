import { type ReactNode, useMemo } from 'react';
import { nodePlayer } from '../../../engine/files/retarget/play-nodes.ts';
import type { Mapping } from '../../../engine/files/retarget/roles.ts';
import type { Animation, Capture } from '../../../formats/capture/capture.ts';
import { t } from './capture-messages.ts';

const [WIDTH, HEIGHT, MARGIN] = [170, 300, 10];

/** Each joint's place in the picture: the first frame, seen along Z, or along Y if it is tallest in Z. */
function project(capture: Capture, animation: Animation, joints: readonly number[]): Map<number, [number, number]> {
  const firstKeys = animation.channels.map((channel) => ({
    ...channel,
    times: channel.times.subarray(0, 1).map(() => 0),
  }));
  const worlds = nodePlayer(capture, { name: '', channels: firstKeys }, joints)(0);
  const column = (axis: number): number[] => joints.map((node) => worlds.get(node)?.[12 + axis] || 0);
  const extent = (values: number[]): number => Math.max(...values) - Math.min(...values);
  const middle = (values: number[]): number => (Math.max(...values) + Math.min(...values)) / 2;
  const [xs, ys] = [column(0), extent(column(2)) > 2 * extent(column(1)) ? column(2) : column(1)];
  const scale = 1 / (Math.max(extent(xs) / (WIDTH - 2 * MARGIN), extent(ys) / (HEIGHT - 2 * MARGIN)) || 1);
  const [x, y] = [middle(xs), middle(ys)];
  return new Map(
    joints.map((node, at) => [node, [WIDTH / 2 + (xs[at] - x) * scale, HEIGHT / 2 - (ys[at] - y) * scale]]),
  );
}

interface Props {
  readonly capture: Capture;
  readonly animation: Animation;
  readonly joints: readonly number[];
  readonly mapping: Mapping;
  readonly pointed: number | undefined;
}

export function SkeletonPicture({ capture, animation, joints, mapping, pointed }: Props): ReactNode {
  // Skip a static root node: it lies at the origin wherever the performer is, and would stretch the picture.
  const places = useMemo(() => {
    const moved = new Set(animation.channels.map(({ node }) => node));
    return project(
      capture,
      animation,
      joints.filter((node) => capture.nodes[node].parent >= 0 || moved.has(node)),
    );
  }, [capture, animation, joints]);
  const sides = new Map(
    Object.entries(mapping).map(([role, node]) => [node, /^left|^right/.exec(role)?.[0] ?? 'middle']),
  );
  const ring = places.get(pointed ?? -1);
  return (
    <svg className="skeleton" width={WIDTH} height={HEIGHT} role="img" aria-label={t('capture.skeleton')}>
      {Array.from(places, ([node, [x, y]]) => {
        const [fromX, fromY] = places.get(capture.nodes[node].parent) ?? [x, y];
        return <line key={node} x1={fromX} y1={fromY} x2={x} y2={y} />;
      })}
      {Array.from(places, ([node, [x, y]]) => (
        <circle
          key={node}
          cx={x}
          cy={y}
          r={sides.has(node) ? 2.5 : 1.5}
          className={`side-${sides.get(node) ?? 'none'}`}
        >
          <title>{capture.nodes[node].name}</title>
        </circle>
      ))}
      {ring && <circle cx={ring[0]} cy={ring[1]} r={7} className="pointed" />}
    </svg>
  );
}
