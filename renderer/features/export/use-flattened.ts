import { useEffect, useState } from 'react';
import { walksOf } from '../../../engine/document/formations.ts';
import { plainClipOf } from '../../../engine/document/layers.ts';
import type { Actor, Project } from '../../../engine/document/project.ts';
import { reportError } from '../../base/state/toasts.ts';
import { workOut } from '../../editor/jobs/jobs.ts';

/** The project with the actor's layers and walks flattened. Undefined until the worker has finished. */
export function useFlattened(project: Project, actor: Actor | undefined): Project | undefined {
  const mixed =
    actor && (plainClipOf(actor.layers) === undefined || walksOf(project, actor.id).length > 0) ? actor.id : undefined;
  const [done, setDone] = useState<{ readonly from: Project; readonly actor: string; readonly flat: Project }>();
  useEffect(() => {
    if (mixed === undefined) return;
    const stop = new AbortController();
    workOut('layers.flatten', { actor: mixed, travels: true }, project, {
      signal: stop.signal,
      report: () => undefined,
    })
      .then((flat) => setDone({ from: project, actor: mixed, flat }))
      .catch(reportError);
    return () => stop.abort();
  }, [project, mixed]);
  if (mixed === undefined) return project;
  return done?.from === project && done.actor === mixed ? done.flat : undefined;
}
