import { type Selection, subtractSelection, uniteSelections } from '../../engine/document/selection.ts';

/** As in MMD: a box replaces the selection, with Shift it adds, and with Shift and Ctrl it takes away. */
export function withBoxed(
  press: Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>,
  before: Selection,
  boxed: Selection,
): Selection {
  if (!press.shiftKey) return boxed;
  return press.ctrlKey || press.metaKey ? subtractSelection(before, boxed) : uniteSelections(before, boxed);
}
