import { keyAfter, keyAt, keyAtOrBefore } from '../../../engine/document/find-keys.ts';
import { touches } from '../../../engine/document/ranges.ts';
import { selectedRanges } from '../../../engine/document/selection.ts';
import { CURVE_MAX, type Curve, curveAt } from '../../../engine/math/curve.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { useTimeView, xOfFrame } from '../../editor/state/time-view.ts';
import { type Channel, shownValue, trackReader } from './channels.ts';
import { shownChannels, useGraph } from './graph-state.ts';
import { axisOf, keysInView } from './value-axis.ts';

/** A segment narrower or flatter than this, in pixels, has no room for handles. */
const MIN_SIDE = 8;
const MAX_SEGMENTS = 60;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The curve between two keys. In a VMD, both of its handles lie inside the box that the keys span. */
export interface GraphSegment {
  readonly channel: Channel;
  /** The frame of the later key, which owns the curve. */
  readonly frame: number;
  readonly curve: Curve;
  readonly from: Point;
  readonly to: Point;
}

/** `end` is 0 for the handle that leaves the earlier key, and 1 for the other. */
export function handlePoint({ curve, from, to }: GraphSegment, end: number): Point {
  return {
    x: from.x + ((to.x - from.x) * curve[2 * end]) / CURVE_MAX,
    y: from.y + ((to.y - from.y) * curve[2 * end + 1]) / CURVE_MAX,
  };
}

export function curveWithHandleAt({ curve, from, to }: GraphSegment, end: number, point: Point): Curve {
  const byte = (axis: keyof Point): number =>
    Math.max(0, Math.min(CURVE_MAX, Math.round((CURVE_MAX * (point[axis] - from[axis])) / (to[axis] - from[axis]))));
  return end === 0 ? [byte('x'), byte('y'), curve[2], curve[3]] : [curve[0], curve[1], byte('x'), byte('y')];
}

/** The segments on either side of the selected keys, for the active channel or, without one, for all. */
export function segmentsWithHandles(height: number): GraphSegment[] {
  const [view, { selection }, { active }] = [useTimeView.getState(), useEditor.getState(), useGraph.getState()];
  const shown = shownChannels();
  const hasActive = shown.some(([, channels]) => channels.some(({ name }) => name === active));
  const segments = shown.flatMap(([of, channels]) => {
    const { track } = of;
    const selected = keysInView(of, view).filter((frame) => touches(selectedRanges(selection, of.clip, of.id), frame));
    const ends = new Set(
      selected.slice(0, MAX_SEGMENTS).flatMap((frame) => [frame, keyAfter(track, frame)?.frame ?? frame]),
    );
    const read = trackReader(of);
    return channels
      .filter(({ name }) => !hasActive || name === active)
      .flatMap((channel) =>
        [...ends].flatMap((frame) => {
          const [key, start] = [keyAt(track, frame), keyAtOrBefore(track, frame - 1)?.frame ?? 0];
          if (!key || channel.curve === undefined || (track.kind === 'camera' && frame - start === 1)) return [];
          const point = (at: number): Point => ({
            x: xOfFrame(view, at),
            y: axisOf(channel, height).y(shownValue(channel, read(at))),
          });
          return {
            channel,
            frame,
            curve: curveAt(key.curves, channel.curve * 4),
            from: point(start),
            to: point(frame),
          };
        }),
      );
  });
  return segments
    .filter(({ from, to }) => to.x - from.x >= MIN_SIDE && Math.abs(to.y - from.y) >= MIN_SIDE)
    .slice(0, MAX_SEGMENTS);
}
