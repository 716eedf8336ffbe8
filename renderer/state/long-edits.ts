import type { Models } from '../../engine/animation/evaluator.ts';
import { applyPatch, type Patch } from '../../engine/document/patch.ts';
import type { Project } from '../../engine/document/project.ts';
import type { EditState } from '../../engine/edits/edit.ts';
import { labelOf } from '../../engine/edits/labels.ts';
import type { EditId, EditParams } from '../../engine/edits/registry.ts';
import { runEdit } from '../../engine/edits/registry.ts';
import { showMessage, texts } from '../locales/translate.ts';
import { bareModels } from '../physics/bare-models.ts';
import type { EditWorker, WorkedEdit } from '../workers/edit.worker.ts';
import { runInWorker } from '../workers/run-in-worker.ts';
import { useAssets } from './assets.ts';
import { history, showNotes } from './editor.ts';
import { runTask, type TaskControl } from './tasks.ts';
import { toast } from './toasts.ts';

const t = texts({ 'edit.overtaken': 'The motion was changed meanwhile, so nothing was done. Please try again.' });

/** Works an edit out in a worker, and changes nothing. By default the models go without their meshes. */
export function workOut<Id extends EditId>(
  id: Id,
  params: EditParams<Id>,
  { project, selection }: EditState,
  control: TaskControl,
  models: Models = bareModels(project, useAssets.getState().models),
): Promise<WorkedEdit> {
  return runInWorker<EditWorker, WorkedEdit>(
    new Worker(new URL('../workers/edit.worker.ts', import.meta.url), { type: 'module' }),
    (worker, lend) =>
      worker.run(
        id,
        params,
        { project, selection },
        models,
        lend((part: number) => control.report('', part)),
      ),
    control.signal,
  );
}

/** A change of the head may rest on any clip, and a change of keys on its own. */
function stillApplies({ head, clips }: Patch, start: Project, now: Project): boolean {
  if (head || clips.ids) return now === start;
  return clips.changed.every(([id]) => now.clips.get(id) === start.clips.get(id));
}

/** One undoable step, with progress and a way to cancel. Edits made meanwhile to other clips are kept. */
export async function editInWorker<Id extends EditId>(id: Id, params: EditParams<Id>, models?: Models): Promise<void> {
  const start = history.committed;
  const { patch, selection, notes } = await runTask(showMessage(labelOf(id)), (control) =>
    workOut(id, params, start, control, models),
  );
  if (!stillApplies(patch, start.project, history.state.project)) return toast(t('edit.overtaken'), 'warning');
  if (patch.head || patch.clips.changed.length > 0)
    history.apply(labelOf(id), ({ project }) => ({ project: applyPatch(project, patch), selection }));
  showNotes({ notes });
}

/** A long edit over so few frames that starting a worker would take longer. */
export async function editInPage<Id extends EditId>(id: Id, params: EditParams<Id>): Promise<void> {
  history.apply(labelOf(id), (state) => runEdit(id, params, state, useAssets.getState().models));
  showNotes(history.committed);
}
