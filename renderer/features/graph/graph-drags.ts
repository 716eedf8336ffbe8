import { keysIn, rangesOfKeys } from '../../../engine/document/find-keys.ts';
import { type Selection, selectedRanges, selectionOf, selectKey } from '../../../engine/document/selection.ts';
import type { EditState } from '../../../engine/tools/edit/define-edit.ts';
import { possibleShift } from '../../../engine/tools/keys/plan-move.ts';
import { labelOf } from '../../../engine/tools/registry.ts';
import { snapFrame } from '../../editor/state/beats.ts';
import { clock } from '../../editor/state/clock.ts';
import { beginEditOf, editing, history, timelineState } from '../../editor/state/editor.ts';
import { frameOfX, useTimeView } from '../../editor/state/time-view.ts';
import type { PointerDrag } from '../../ui/pointer-drag.ts';
import type { Pointer } from '../../ui/scale.ts';
import { type Channel, shownValue, trackReader } from './channels.ts';
import { shownChannels, useGraph } from './graph-state.ts';
import { curveWithHandleAt, type GraphSegment, type Point } from './handles.ts';
import { axisOf } from './value-axis.ts';

/** A drag must go this far along an axis to affect it, so that changing a value does not also move the key. */
const ENGAGE_PIXELS = 6;

export type Locate = (event: Pointer) => Point;

/** Adds `by`, in displayed units, to one channel of its track's selected keys. */
function raise({ of, index, scale }: Channel, by: number): (state: EditState) => EditState {
  const {
    clip,
    id,
    track: { kind },
  } = of;
  return (state) => {
    if (kind === 'parent') return state;
    const own = selectionOf([{ clip, id, ranges: selectedRanges(state.selection, clip, id) }]);
    const add = Array.from({ length: index + 1 }, (_, at) => (at === index ? by / scale : 0));
    return {
      project: editing('keys.scale', { kind, add }, own)(state).project,
      selection: state.selection,
    };
  };
}

/** Moves the selected keys in time, and the grabbed channel in value. Shift locks the drag to one axis. */
export function dragKeys(channel: Channel, frame: number, start: Point, height: number, locate: Locate): PointerDrag {
  const gesture = history.begin(labelOf('keys.shift'));
  const [base, axis] = [timelineState(), axisOf(channel, height)];
  const engaged = { x: false, y: false };
  return {
    move(event) {
      const point = locate(event);
      const [dx, dy] = [point.x - start.x, point.y - start.y];
      engaged.x ||= Math.abs(dx) >= ENGAGE_PIXELS;
      engaged.y ||= Math.abs(dy) >= ENGAGE_PIXELS;
      const sideways = Math.abs(dx) > Math.abs(dy);
      const frames = engaged.x && (!event.shiftKey || sideways) ? dx * useTimeView.getState().framesPerPixel : 0;
      const by = possibleShift(base, frames === 0 ? 0 : snapFrame(frame + frames) - frame);
      const lift = engaged.y && !(event.shiftKey && sideways) ? axis.value(point.y) - axis.value(start.y) : 0;
      gesture.preview((state) => editing('keys.shift', { by })(lift === 0 ? state : raise(channel, lift)(state)));
      clock.seek(frame + by);
    },
    commit: gesture.commit,
    cancel() {
      gesture.cancel();
      clock.seek(frame);
    },
  };
}

export function dragHandle(segment: GraphSegment, end: number, locate: Locate): PointerDrag {
  const { channel, frame } = segment;
  const { clip, id, track } = channel.of;
  const drag = beginEditOf('keys.curve', selectKey(clip, id, frame));
  const kind = track.kind === 'camera' ? 'camera' : 'bone';
  return {
    ...drag,
    move: (event) =>
      drag.preview({ kind, channel: channel.curve, curve: curveWithHandleAt(segment, end, locate(event)) }),
  };
}

/** The keys that have a shown channel inside the box. */
function keysInBox([left, top, width, boxHeight]: readonly number[], height: number): Selection {
  const view = useTimeView.getState();
  const span = [Math.ceil(frameOfX(view, left)), Math.floor(frameOfX(view, left + width))] as const;
  return selectionOf(
    shownChannels().map(([of, channels]) => {
      const [read, axes] = [trackReader(of), channels.map((channel) => axisOf(channel, height))];
      const frames = keysIn(of.track, [span]).frames.filter((frame) => {
        const values = read(frame);
        return channels.some(
          (channel, at) => Math.abs(axes[at].y(shownValue(channel, values)) - top - boxHeight / 2) <= boxHeight / 2,
        );
      });
      return { clip: of.clip, id: of.id, ranges: rangesOfKeys(of.track, frames) };
    }),
  );
}

export function dragBox(
  start: Point,
  height: number,
  locate: Locate,
  combine: (boxed: Selection) => Selection,
): PointerDrag {
  const before = history.committed.selection;
  return {
    move(event) {
      const { x, y } = locate(event);
      const box = [Math.min(x, start.x), Math.min(y, start.y), Math.abs(x - start.x), Math.abs(y - start.y)] as const;
      useGraph.setState({ box });
      history.select(combine(keysInBox(box, height)));
    },
    commit: () => useGraph.setState({ box: undefined }),
    cancel() {
      useGraph.setState({ box: undefined });
      history.select(before);
    },
  };
}
