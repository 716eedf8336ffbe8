import { useDeferredValue, useMemo } from 'react';
import type { Problem } from '../../../engine/document/problem.ts';
import { findProblems } from '../../../engine/files/checks/find-problems.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { history, useEditor } from '../../editor/state/editor.ts';
import { useShotReviews } from '../../editor/state/shot-reviews.ts';
import { type Line, linesOf } from './problem-lines.ts';
import { useStandOffer } from './stand.ts';
import { useBuriedProblems } from './use-buried-problems.ts';
import { useLimbProblems } from './use-limb-problems.ts';

/** What the list shows and the badge counts. */
export interface FoundProblems {
  readonly problems: readonly Problem[];
  readonly lines: readonly Line[];
}

export function useProblems(): FoundProblems {
  // Use the committed project, so that drags trigger no check, and defer it so that the viewport draws first.
  const project = useDeferredValue(useEditor(() => history.committed.project));
  const assets = useDeferredValue(useAssets());
  const buried = useBuriedProblems(project, assets.models);
  const found = useMemo(() => findProblems({ project, ...assets }, buried), [project, assets, buried]);
  useStandOffer(found);
  const ofCamera = useShotReviews((reviewed) => reviewed.problems);
  const ofLimbs = useLimbProblems();
  const problems = useMemo(() => [...found, ...ofLimbs, ...ofCamera], [found, ofLimbs, ofCamera]);
  const lines = useMemo(() => linesOf(project, problems), [project, problems]);
  return { problems, lines };
}

/** Whether a problem is only for information. The others are warnings. */
export const isNote = ({ harmless, code }: Problem): boolean => harmless === true || code === 'not-carried-over';
