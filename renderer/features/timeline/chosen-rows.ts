import { countKeysIn } from '../../../engine/document/find-keys.ts';
import { type Selection, selectedRanges } from '../../../engine/document/selection.ts';
import { history } from '../../editor/state/editor.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { pick, usePicked } from '../../editor/state/picked.ts';
import { leavesOf } from './filter-rows.ts';
import type { Row } from './rows.ts';
import { activeRow, narrowRows, revealRow, useTimeline, wholeTree } from './timeline-state.ts';

/** The row's bone or morph in its model. */
function partOf({ own }: Row): { list: 'bones' | 'morphs'; index: number } | undefined {
  if (own?.index === undefined || (own.kind !== 'bone' && own.kind !== 'morph')) return undefined;
  return { list: own.kind === 'bone' ? 'bones' : 'morphs', index: own.index };
}

export function isChosen(row: Row): boolean {
  const [part, picked, focus] = [partOf(row), usePicked.getState(), useFocus.getState()];
  if (row.subject !== focus.subject || (row.actor && row.actor.id !== focus.actor)) return false;
  if (!part) return useTimeline.getState().chosen.has(row.id);
  return picked.actor === row.actor?.id && picked[part.list].includes(part.index);
}

export function chosenRows(): Row[] {
  return leavesOf(wholeTree()).filter(isChosen);
}

/** The rows that a command acts on: the chosen rows, or else the active row and its descendants. */
export function targetRows(): Row[] {
  const [chosen, active] = [chosenRows(), activeRow()];
  return chosen.length > 0 ? chosen : leavesOf(active ? [active] : []);
}

export function rowsWithKeysIn(selection: Selection): Row[] {
  return leavesOf(wholeTree()).filter(({ clip, tracks }) =>
    tracks.some(({ id, track }) => countKeysIn(track, selectedRanges(selection, clip, id)) > 0),
  );
}

let isChoosing = false;

/** Chooses rows and picks their bones and morphs. Only those of the model in focus can be picked. */
export function chooseRows(rows: readonly Row[], how: 'only' | 'add' | 'remove' = 'only'): void {
  const [before, given] = [usePicked.getState(), leavesOf(rows)];
  const { actor } = useFocus.getState();
  const combine = <Item>(old: Iterable<Item>, items: readonly Item[]): Item[] => {
    const named = new Set(items);
    const kept = how === 'only' ? [] : [...old].filter((item) => !named.has(item));
    return how === 'remove' ? kept : kept.concat([...named]);
  };
  const parts = given.flatMap((row) => (row.actor?.id === actor ? (partOf(row) ?? []) : []));
  const indices = (list: 'bones' | 'morphs'): number[] =>
    combine(
      before.actor === actor ? before[list] : [],
      parts.flatMap((part) => (part.list === list ? part.index : [])),
    );
  const others = given.flatMap((row) => (partOf(row) ? [] : row.id));
  useTimeline.setState(({ chosen }) => ({ chosen: new Set(combine(chosen, others)) }));
  isChoosing = true;
  try {
    pick(actor, indices('bones'), indices('morphs'));
  } finally {
    isChoosing = false;
  }
}

/** Shows the chosen rows and those with selected keys, and no others. */
export function showOnlySelected(): void {
  const rows = chosenRows().concat(rowsWithKeysIn(history.committed.selection));
  narrowRows({ only: new Set(rows.map(({ id }) => id)) });
}

// Reveal the row of a bone or morph that is picked elsewhere, as in the viewport.
usePicked.subscribe((picked, before) => {
  if (isChoosing) return;
  useTimeline.setState({ chosen: new Set() });
  if (useTimeline.getState().only && picked.bones.length + picked.morphs.length > 0) showOnlySelected();
  for (const list of ['bones', 'morphs'] as const) {
    const old = new Set(picked.actor === before.actor ? before[list] : []);
    const added =
      picked[list].length === 1 && picked[list] !== before[list]
        ? picked[list]
        : picked[list].filter((index) => !old.has(index));
    if (added.length !== 1) continue;
    revealRow((row) => row.actor?.id === picked.actor && partOf(row)?.list === list && row.own?.index === added[0]);
  }
});
