import { clipOf, type Project } from '../../../engine/document/project.ts';
import type { Row } from './rows.ts';

/** A row with the keys that a tool's preview gives it. It is the same row if the tool leaves its keys alone. */
export function previewedRow(row: Row, timeline: Project): Row {
  if (row.children) {
    const children = row.children.map((child) => previewedRow(child, timeline));
    const isSame = children.every((child, index) => child === row.children?.[index]);
    return isSame ? row : { ...row, children, tracks: children.flatMap(({ tracks }) => tracks) };
  }
  const track = row.own && clipOf(timeline, row.clip).tracks.get(row.own.id);
  if (!row.own || track === row.tracks[0]?.track) return row;
  return { ...row, tracks: track ? [{ id: row.own.id, track }] : [] };
}
