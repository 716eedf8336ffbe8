import type { Project } from '../../../engine/document/project.ts';
import { rebase } from '../../../engine/document/rebase.ts';
import { NO_SELECTION } from '../../../engine/document/selection.ts';
import type { PictureOptions } from '../../../engine/files/export/render-job.ts';
import { isOtherShape, readyToReframe, withFocusKept } from '../../../engine/tools/camera/fit/reframed-copy.ts';
import { editOf } from '../../../engine/tools/registry.ts';
import type { TaskControl } from '../../base/state/tasks.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { inWorker } from '../jobs/jobs.ts';
import type { Assets } from '../state/assets.ts';
import { modelsForWorker } from '../workers/bare-models.ts';
import { say } from './messages.ts';

/** The project to render: a copy whose camera is fitted to the picture's shape, if the options ask for that. */
export async function withFittedCamera(
  start: Project,
  { models }: Assets,
  { size, fitCamera }: PictureOptions,
  { signal = new AbortController().signal, report }: Pick<TaskControl, 'report'> & Partial<TaskControl>,
): Promise<Project> {
  const project = fitCamera && size && isOtherShape(start, size) ? readyToReframe(start, models) : undefined;
  if (!project) return start;
  const sent = modelsForWorker(project, models, editOf('camera.fit').meshes);
  const control = {
    signal,
    report: (_: string, fraction?: number) => report(showMessage(say('picture.fitting')), fraction),
  };
  const { delta } = await inWorker(control, (worker, progress) =>
    worker.edit('camera.fit', { size }, { project, selection: NO_SELECTION }, sent, [], progress),
  );
  return withFocusKept(project, rebase(delta, project, project) ?? project, models);
}
