import { clipsOfActor } from '../../../engine/document/library.ts';
import { clipOf, findActor, type Project } from '../../../engine/document/project.ts';
import { facePlayerOf } from '../../../engine/playback/face/face-player.ts';
import { isAnimated } from '../../../engine/playback/mixing/channels.ts';
import { boundTracks } from '../../../engine/playback/sampling/motion.ts';
import { type Models, modelOf } from '../../../engine/playback/skeleton/models.ts';
import { leavesOf } from './filter-rows.ts';
import { t } from './messages.ts';
import type { Row } from './rows.ts';

export const isInUseGroup = ({ id }: Row): boolean => id.endsWith('/inUse');

const withChildren = (row: Row, children: readonly Row[]): Row => ({
  ...row,
  children,
  tracks: children.flatMap(({ tracks }) => tracks),
});

/** A model's rows, with the morphs that any key or block moves taken out of their groups and listed first. */
function inUseFirst(row: Row, project: Project, models: Models): Row {
  const [actor, { children = [] }, model] = [findActor(project, row.actor?.id), row, modelOf(models, row.actor)];
  if (!actor || !model) return row;
  const keyed = clipsOfActor(actor).flatMap((clip) => boundTracks(model, clipOf(project, clip), 'morph'));
  const used = new Set([
    ...keyed.flatMap(({ track, index }) => (isAnimated(track) ? index : [])),
    ...(facePlayerOf({}, actor, model)?.reach.keys() ?? []),
  ]);
  const isUsed = ({ own }: Row): boolean => own?.kind === 'morph' && used.has(own.index ?? -1);
  const rows = leavesOf(children).filter(isUsed);
  if (rows.length === 0) return row;
  const rest = children
    .map((child) =>
      child.children?.some(isUsed)
        ? withChildren(
            child,
            child.children.filter((each) => !isUsed(each)),
          )
        : child,
    )
    .filter((child) => child.children?.length !== 0);
  const group = withChildren(
    { ...row, id: `${row.clip}/inUse`, label: t('timeline.inUse'), depth: 1, idle: undefined },
    rows,
  );
  return { ...row, children: [group, ...rest] };
}

/** The tree as the Face workspace shows it: the models first, and in each the morphs in use first. */
export function faceTree(tree: readonly Row[], project: Project, models: Models): Row[] {
  const rows = tree.map((row) => inUseFirst(row, project, models));
  const rank = ({ actor, children }: Row): number => (children?.some(isInUseGroup) ? 0 : actor ? 1 : 2);
  return rows.sort((a, b) => rank(a) - rank(b));
}
