import { countSelected, NO_SELECTION } from '../../../engine/document/selection.ts';
import { replacedKeys } from '../../../engine/tools/keys/landing.ts';
import { type KeyMove, planMove, possibleShift } from '../../../engine/tools/keys/plan-move.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { beginEdit, timelineState } from '../../editor/state/editor.ts';
import { type Drag, mapDrag } from '../../ui/drag.ts';
import { type Gesture, useGesture } from './timeline-state.ts';

/** The most keys that are edited live during a drag. Larger selections are only drawn, and moved on release. */
const LIVE_KEYS = { shift: 20_000, duplicate: 20_000, stretch: 5000 } as const;
/** For a larger selection, the keys it would replace are found once the pointer has rested this long. */
const REST_MS = 150;

export function findReplaced(move: KeyMove): NonNullable<Gesture['replaced']> {
  const state = timelineState();
  const possible = move.kind === 'stretch' ? move : { ...move, by: possibleShift(state, move.by) };
  const landing = planMove(state, possible, useAssets.getState().models);
  const keys = landing ? replacedKeys(landing) : NO_SELECTION;
  return { keys, count: countSelected(state.project, keys) };
}

function beginMoveEdit(kind: KeyMove['kind']): Drag<KeyMove> {
  if (kind === 'stretch')
    return mapDrag(beginEdit('keys.stretch'), (move) => (move.kind === kind ? move : { factor: 1 }));
  return mapDrag(beginEdit(`keys.${kind}`), (move) => (move.kind === kind ? move : { by: 0 }));
}

/** Moves the selected keys, showing those that would be replaced. */
export function beginMove(kind: KeyMove['kind']): Drag<KeyMove> {
  const drag = beginMoveEdit(kind);
  const { project, selection } = timelineState();
  const live = countSelected(project, selection) <= LIVE_KEYS[kind];
  let latest: KeyMove | undefined;
  let timer = 0;
  const end = (): void => {
    clearTimeout(timer);
    useGesture.setState({}, true);
  };
  return {
    preview(move) {
      if (JSON.stringify(move) === JSON.stringify(latest)) return;
      if (live) drag.preview(move);
      latest = move;
      useGesture.setState({ move, live, replaced: live ? findReplaced(move) : undefined });
      clearTimeout(timer);
      if (!live) timer = window.setTimeout(() => useGesture.setState({ replaced: findReplaced(move) }), REST_MS);
    },
    commit() {
      end();
      try {
        if (latest && !live) drag.preview(latest);
      } finally {
        drag.commit();
      }
    },
    cancel() {
      end();
      drag.cancel();
    },
  };
}
