import { clipOf, type Project } from '../../../engine/document/project.ts';
import type { Row } from './rows.ts';

/** Whether two projects differ only in their keys, and so have the same rows. */
export function haveSameRows(a: Project, b: Project): boolean {
  if (a.actors !== b.actors || a.outsideParents !== b.outsideParents || a.clips.size !== b.clips.size) return false;
  for (const [clip, { tracks }] of a.clips) {
    const others = b.clips.get(clip)?.tracks;
    if (others === tracks) continue;
    if (others?.size !== tracks.size) return false;
    const inOrder = others.entries();
    for (const [id, { name, nameBytes }] of tracks) {
      const [otherId, other] = inOrder.next().value ?? [];
      if (otherId !== id || other?.name !== name || other.nameBytes !== nameBytes) return false;
    }
  }
  return true;
}

/** Updates a row with the project's keys, which is far quicker than rebuilding the tree. */
export function refreshRow(row: Row, project: Project): Row {
  const { tracks } = clipOf(project, row.clip);
  if (row.tracks.every(({ id, track }) => tracks.get(id) === track)) return row;
  return {
    ...row,
    tracks: row.tracks.map(({ id, track }) => ({ id, track: tracks.get(id) ?? track })),
    children: row.children?.map((child) => refreshRow(child, project)),
  };
}
