import { frameFrom } from '../../../engine/document/find-keys.ts';
import { frameOfX, type TimeView, useTimeView } from '../../editor/state/time-view.ts';
import { type Channel, type GraphTrack, shownValue, trackReader } from './channels.ts';
import { shownChannels, useGraph, useGraphSettings, type ValueRange } from './graph-state.ts';

/** Pixels kept clear above and below a fitted curve. */
const MARGIN = 12;
const KEY_SPACING = 5;

export interface ValueAxis {
  y(value: number): number;
  value(y: number): number;
}

export function axisOf({ name }: Pick<Channel, 'name'>, height: number): ValueAxis {
  const [low, high] = useGraph.getState().ranges.get(name) ?? [-1, 1];
  const perPixel = (high - low) / Math.max(1, height - 2 * MARGIN);
  return { y: (value) => MARGIN + (high - value) / perPixel, value: (y) => high - (y - MARGIN) * perPixel };
}

/** The frames of the keys in view, thinned to those that can be told apart. The two keys of a cut both stay. */
export function keysInView({ track }: GraphTrack, view: TimeView): number[] {
  const frames: number[] = [];
  const [end, gap] = [frameOfX(view, view.width + KEY_SPACING), Math.max(1, KEY_SPACING * view.framesPerPixel)];
  for (
    let frame = frameFrom(track, frameOfX(view, -KEY_SPACING));
    frame <= end;
    frame = frameFrom(track, frame + gap)
  ) {
    frames.push(frame);
    if (track.kind === 'camera' && gap > 1 && frameFrom(track, frame + 1) === frame + 1) frames.push(++frame);
  }
  return frames;
}

/** Makes the curves in view fill the height: all on one scale, or normalised, each on its own. */
export function fitValues(): void {
  const view = useTimeView.getState();
  const extents = shownChannels().flatMap(([of, channels]) => {
    const read = trackReader(of);
    const own = channels.map(({ name }) => ({ name, low: Infinity, high: -Infinity }));
    const between = Array.from({ length: 200 }, (_, step) => frameOfX(view, (view.width * step) / 199));
    for (const frame of [...keysInView(of, view), ...between]) {
      const values = read(frame);
      channels.forEach((channel, index) => {
        own[index].low = Math.min(own[index].low, shownValue(channel, values));
        own[index].high = Math.max(own[index].high, shownValue(channel, values));
      });
    }
    return own;
  });
  const whole = { low: Math.min(...extents.map(({ low }) => low)), high: Math.max(...extents.map(({ high }) => high)) };
  const roomy = ({ low, high }: typeof whole): ValueRange => (high - low > 1e-4 ? [low, high] : [low - 1, high + 1]);
  const { graphNormalised } = useGraphSettings.getState();
  useGraph.setState({ ranges: new Map(extents.map((own) => [own.name, roomy(graphNormalised ? own : whole)])) });
}

/** Stretches every channel's range about the height `y`, then slides it by `pixels`. */
export function moveValues(
  from: ReadonlyMap<string, ValueRange>,
  height: number,
  y: number,
  factor: number,
  pixels = 0,
): void {
  const room = Math.max(1, height - 2 * MARGIN);
  const ranges = Array.from(from, ([name, [low, high]]): [string, ValueRange] => {
    const span = Math.max(1e-4, Math.min(1e9, (high - low) * factor));
    const top = high - ((y - MARGIN) / room) * (high - low) + ((y - MARGIN + pixels) / room) * span;
    return [name, [top - span, top]];
  });
  useGraph.setState({ ranges: new Map(ranges) });
}
