import { useEffect, useState } from 'react';
import type { Problem } from '../../../engine/document/problem.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { limbsOf } from '../../../engine/tools/limbs/limbs.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { useDocumentCount, useEditor } from '../../editor/state/editor.ts';
import { followDocument, type Review } from '../../editor/workers/follow-document.ts';

const NONE: readonly Problem[] = [];

/** The spans in which an arm is inside a body or a foot slides. A worker finds them, a little behind the document. */
export function useLimbProblems(): readonly Problem[] {
  const [found, setFound] = useState<{ readonly document: number; readonly problems: readonly Problem[] }>();
  const [{ models }, document] = [useAssets(), useDocumentCount()];
  const hasLimbs = useEditor(({ project }) =>
    project.actors.some((actor) => [modelOf(models, actor)].some((model) => model && limbsOf(model).length > 0)),
  );
  useEffect(() => {
    const run: Review['run'] = async (api) => setFound({ document, problems: await api.limbs() });
    return hasLimbs ? followDocument({ isWanted: () => true, run }) : undefined;
  }, [hasLimbs, document]);
  return hasLimbs && found?.document === document ? found.problems : NONE;
}
