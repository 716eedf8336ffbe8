import { mix } from '../../../math/numbers.ts';
import { distanceBetween } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { cameraOfKey } from '../../../playback/sampling/scene-keys.ts';
import { FOV, reachOf, splineThrough, type View } from './spline.ts';

/** The path's length is measured in this many pieces for each frame. */
const FINENESS = 4;
const MIN_PIECES = 8;
/** In frames. Keys are rounded to whole frames, which would visibly change the speed over a shorter gap. */
const MIN_KEY_GAP = 8;

/** How far the eye moves. Rotation and zoom count where it hardly moves, so that they are given time too. */
function travel(a: View, b: View): number {
  const [from, to] = [a, b].map((values) => cameraFrame(cameraOfKey({ frame: 0, values })));
  const gap = (part: 'eye' | 'forward' | 'up'): number => distanceBetween(to[part], from[part]);
  const angle = Math.max(gap('forward'), gap('up'), Math.abs(b[FOV] - a[FOV]) / Math.max(1, a[FOV] + b[FOV]));
  return Math.max(gap('eye'), (angle * reachOf(a)) / 4);
}

function blend(a: View, b: View, fraction: number): View {
  return a.map((value, at) => mix(value, b[at], fraction));
}

/** The `travel` along the straight move between two keys, summed in pieces since it may include full revolutions. */
function travelBetween(a: View, b: View): number {
  let sum = 0;
  for (let i = 0; i < MIN_PIECES; i++) sum += travel(blend(a, b, i / MIN_PIECES), blend(a, b, (i + 1) / MIN_PIECES));
  return sum;
}

/**
 * A view for each of `length + 1` frames, evenly spaced along a spline through `given`, and the frames on which the
 * spline passes those keys. Holds are left out. Undefined if the camera never moves.
 */
export function atEvenSpeed(given: readonly View[], length: number): { views: View[]; passes: number[] } | undefined {
  const [stops, times] = [[given[0]], [0]];
  for (const view of given.slice(1)) {
    const gap = travelBetween(stops[stops.length - 1], view);
    if (gap < 1e-6) continue;
    stops.push(view);
    times.push(times[times.length - 1] + gap);
  }
  if (stops.length < 2) return undefined;
  const [curve, end] = [splineThrough(times, stops), times[times.length - 1]];
  const [marks, gone, goneAtStop] = [[0], [0], [0]];
  let before: View = stops[0];
  for (let stop = 1; stop < stops.length; stop++) {
    const span = times[stop] - times[stop - 1];
    const pieces = Math.max(MIN_PIECES, Math.ceil((FINENESS * length * span) / end));
    for (let piece = 1; piece <= pieces; piece++) {
      marks.push(times[stop - 1] + (span * piece) / pieces);
      const view = curve(marks[marks.length - 1]);
      gone.push(gone[gone.length - 1] + travel(before, view));
      before = view;
    }
    goneAtStop.push(gone[gone.length - 1]);
  }
  const total = gone[gone.length - 1];
  const passes = [{ frame: 0, view: given[0], gone: 0 }];
  for (const [stop, view] of stops.entries()) {
    const frame = Math.round((goneAtStop[stop] * length) / total);
    const hasRoom = frame >= passes[passes.length - 1].frame + MIN_KEY_GAP && frame <= length - MIN_KEY_GAP;
    if (hasRoom) passes.push({ frame, view, gone: goneAtStop[stop] });
  }
  passes.push({ frame: length, view: given[given.length - 1], gone: total });
  const views = [given[0]];
  let mark = 0;
  for (let pass = 1; pass < passes.length; pass++) {
    const [from, to] = [passes[pass - 1], passes[pass]];
    for (let frame = from.frame + 1; frame < to.frame; frame++) {
      const wanted = from.gone + ((to.gone - from.gone) * (frame - from.frame)) / (to.frame - from.frame);
      while (gone[mark + 1] <= wanted) mark++;
      const fraction = (wanted - gone[mark]) / (gone[mark + 1] - gone[mark]);
      views.push(curve(mix(marks[mark], marks[mark + 1], fraction)));
    }
    views.push(to.view);
  }
  return { views, passes: passes.map(({ frame }) => frame) };
}
