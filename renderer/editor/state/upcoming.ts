import type { Project } from '../../../engine/document/project.ts';
import type { Models } from '../../../engine/playback/skeleton/models.ts';
import type { Steps } from '../../../formats/base/steps.ts';

type Preparer = (project: Project, models: Models) => Steps<void>;

const preparers: Preparer[] = [];

/** Lets a panel fill its caches for a project that is about to be shown, so that showing it is no long task. */
export function prepareForUpcoming(preparer: Preparer): void {
  preparers.push(preparer);
}

export function* preparingFor(project: Project, models: Models): Steps<void> {
  for (const preparer of preparers) yield* preparer(project, models);
}
