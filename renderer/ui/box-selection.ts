import { type Selection, subtractSelection, uniteSelections } from '../../engine/document/selection.ts';

/** As in MMD: a box replaces the selection, adds to it with Shift, and subtracts with Shift and Ctrl. */
export function withBoxed(
  press: Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>,
  before: Selection,
  boxed: Selection,
): Selection {
  if (!press.shiftKey) return boxed;
  return press.ctrlKey || press.metaKey ? subtractSelection(before, boxed) : uniteSelections(before, boxed);
}
