import { useEffect, useState } from 'react';
import type { Problem } from '../../../engine/document/problem.ts';
import type { Project } from '../../../engine/document/project.ts';
import { findingBuried } from '../../../engine/files/checks/buried-dancers.ts';
import type { Models } from '../../../engine/playback/skeleton/models.ts';
import { inSlices } from '../../base/platform/in-slices.ts';
import { reportError } from '../../base/state/toasts.ts';
import { useDocumentCount } from '../../editor/state/editor.ts';

const NONE: readonly Problem[] = [];

/** The dancers who are buried in a stage. Each is posed and probed, so this runs in slices, a little behind the document. */
export function useBuriedProblems(project: Project, models: Models): readonly Problem[] {
  const [found, setFound] = useState({ document: 0, problems: NONE });
  const document = useDocumentCount();
  useEffect(() => {
    const outdated = new AbortController();
    inSlices(findingBuried(project, models), outdated.signal).then(
      (problems) => setFound((old) => (problems.length + old.problems.length > 0 ? { document, problems } : old)),
      reportError,
    );
    return () => outdated.abort();
  }, [project, models, document]);
  return found.document === document ? found.problems : NONE;
}
