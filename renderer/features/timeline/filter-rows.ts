import { matcher } from '../../ui/matches.ts';
import { type Row, rowHasKeys } from './rows.ts';

export interface RowFilter {
  readonly search: string;
  readonly onlyKeyed: boolean;
  /** The ids of the rows to keep. Absent for all. */
  readonly only?: ReadonlySet<string>;
}

export const searchedText = ({ label, aside = '' }: Row): string => `${label} ${aside}`;

/** Filters the tree. A group keeps only its remaining rows' tracks, so that it never selects a hidden key. */
export function filterRows(tree: readonly Row[], { search, onlyKeyed, only }: RowFilter): readonly Row[] {
  if (search.trim() === '' && !onlyKeyed && !only) return tree;
  // A group brings all of its rows, so "IK" must not find an actor called Miku.
  const [matches, matchesGroup] = [matcher(search), matcher(search, 'atWordStart')];
  const keep = (row: Row, inMatchingGroup: boolean): Row[] => {
    const named = inMatchingGroup || (row.children ? matchesGroup : matches)(searchedText(row));
    if (!row.children) return named && (!onlyKeyed || rowHasKeys(row)) && (!only || only.has(row.id)) ? [row] : [];
    const children = row.children.flatMap((child) => keep(child, named));
    return children.length > 0 ? [{ ...row, children, tracks: children.flatMap(({ tracks }) => tracks) }] : [];
  };
  return tree.flatMap((row) => keep(row, false));
}

/** The rows that are not groups, at any depth. */
export function leavesOf(rows: readonly Row[]): Row[] {
  return rows.flatMap((row) => (row.children ? leavesOf(row.children) : row));
}

export function groupsOf(rows: readonly Row[]): Row[] {
  return rows.flatMap((row) => (row.children ? [row].concat(groupsOf(row.children)) : []));
}
