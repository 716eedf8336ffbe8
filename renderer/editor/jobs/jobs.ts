import type { Remote } from 'comlink';
import type { ActorId, Project } from '../../../engine/document/project.ts';
import { rebase } from '../../../engine/document/rebase.ts';
import { NO_SELECTION, type Selection } from '../../../engine/document/selection.ts';
import type { Exported, ExportScene } from '../../../engine/files/export/define-exporter.ts';
import type { ExportId } from '../../../engine/files/export/exporters.ts';
import type { ExportRequest } from '../../../engine/files/export/run-exporter.ts';
import { type EditCall, prepareEdit } from '../../../engine/tools/apply-edit.ts';
import type { Edit, EditResult, EditState } from '../../../engine/tools/edit/define-edit.ts';
import { type EditId, type EditParams, editOf, labelOf } from '../../../engine/tools/registry.ts';
import { sameInputs } from '../../../formats/base/memoize.ts';
import { useSettings } from '../../base/state/settings.ts';
import { runTask, type TaskControl } from '../../base/state/tasks.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { runInWorker } from '../../base/workers/run-in-worker.ts';
import { useAssets } from '../state/assets.ts';
import { edit, history, showNotes, useAlone, useDocumentCount } from '../state/editor.ts';
import { modelsForWorker } from '../workers/bare-models.ts';
import type { JobWorker, WorkedEdit } from '../workers/job.worker.ts';
import { runStep } from './pending-steps.ts';

/** Aborted when the document is closed or replaced, which cancels all of its jobs. */
let ofDocument = new AbortController();
useDocumentCount.subscribe(() => {
  ofDocument.abort();
  ofDocument = new AbortController();
});

export function inDocument({ signal, report }: TaskControl): TaskControl {
  return { report, signal: AbortSignal.any([signal, ofDocument.signal]) };
}

export function inWorker<Result>(
  { signal, report }: TaskControl,
  work: (worker: Remote<JobWorker>, progress: (fraction: number) => void) => Promise<Result>,
): Promise<Result> {
  return runInWorker<JobWorker, Result>(
    new Worker(new URL('../workers/job.worker.ts', import.meta.url), { type: 'module' }),
    (worker, lend) =>
      work(
        worker,
        lend((fraction: number) => report('', fraction)),
      ),
    signal,
  );
}

function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal.reason);
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop);
    void work.finally(() => signal.removeEventListener('abort', stop)).then(resolve, reject);
  });
}

/** Resolves when no drag is previewing. A job's result would commit or wipe out an open preview. */
export function previewEnded(): Promise<void> {
  return new Promise((resolve) => {
    if (!history.isPreviewing) return resolve();
    const stop = history.subscribe(() => {
      if (history.isPreviewing) return;
      stop();
      resolve();
    });
  });
}

/** A requested edit, with the selection at the time of the request. */
export interface Job {
  readonly edit: Edit;
  readonly id: EditId;
  readonly params: unknown;
  readonly selection: Selection;
  readonly alone: readonly ActorId[];
}

export function jobOf<Id extends EditId>(id: Id, params: EditParams<Id>, selection = history.committed.selection): Job {
  return { edit: editOf(id), id, params, selection, alone: useAlone.getState().actors };
}

/** The state that a job's edit starts from. */
export function stateOf({ selection }: Job, project: Project): EditState {
  return { project, selection, ease: useSettings.getState().autoEase };
}

function callOf(job: Job, project: Project): EditCall {
  return prepareEdit(job.edit, job.params, stateOf(job, project), job.alone);
}

export function isLong(job: Job): boolean {
  const { edit, state, params } = callOf(job, history.committed.project);
  return edit.isLong?.(state, params, useAssets.getState().models) ?? false;
}

export function compute(job: Job, project: Project, control: TaskControl): Promise<WorkedEdit> {
  const models = modelsForWorker(project, useAssets.getState().models, job.edit.meshes);
  const state = stateOf(job, project);
  return inWorker(control, (worker, progress) => worker.edit(job.id, job.params, state, models, job.alone, progress));
}

/** Rebases a result onto `now`. Undefined if what the edit read or wrote changed since `start`. */
export function land(
  job: Job,
  start: Project,
  { delta, ...result }: WorkedEdit,
  now = history.committed.project,
): EditResult | undefined {
  const state = (project: Project): EditState => ({ project, selection: job.selection });
  const { params } = callOf(job, start);
  const [read, current] = [start, now].map((project) => job.edit.reads?.(state(project), params) ?? [project]);
  const project = sameInputs(read, current) ? rebase(delta, start, now) : undefined;
  return project && { ...result, project };
}

/** The unfinished jobs, with what each writes: an actor's id, or '' for the camera and the light. */
const pending = new Set<{ readonly writes: ReadonlySet<string>; readonly ended: Promise<unknown> }>();

function writesOf(job: Job): Set<string> {
  const { state, params } = callOf(job, history.committed.project);
  return new Set(job.edit.footprint(state, params, useAssets.getState().models).map(({ actor = '' }) => actor));
}

function aheadOf(writes: ReadonlySet<string>): Promise<unknown>[] {
  return [...pending].filter((other) => [...writes].some((owner) => other.writes.has(owner))).map(({ ended }) => ended);
}

/** A run of a job that has already begun, and may have ended. */
export interface JobRun {
  readonly start: Project;
  readonly worked: Promise<WorkedEdit>;
}

/** Queues a job, and reruns it until its result fits the document. `deliver` is then called synchronously. */
function work(job: Job, given: TaskControl, deliver: (result: EditResult) => void, begun?: JobRun): Promise<void> {
  const [control, writes] = [inDocument(given), writesOf(job)];
  const ahead = aheadOf(writes);
  const untilLanded = async (): Promise<void> => {
    await unlessAborted(Promise.all(ahead), control.signal);
    for (let run = begun; ; run = undefined) {
      const start = run?.start ?? history.committed.project;
      const worked = await unlessAborted(run?.worked ?? compute(job, start, control), control.signal);
      while (history.isPreviewing) await unlessAborted(previewEnded(), control.signal);
      control.signal.throwIfAborted();
      const result = land(job, start, worked);
      if (result) return deliver(result);
    }
  };
  const done = untilLanded().finally(() => pending.delete(entry));
  const entry = { writes, ended: done.catch(() => undefined) };
  pending.add(entry);
  return done;
}

/** Whether a job has to wait for others that write the same actor, or the camera. */
export function mustWait(job: Job): boolean {
  return pending.size > 0 && aheadOf(writesOf(job)).length > 0;
}

export function commitJob(job: Job, result: EditResult): void {
  // If the user changed the selection meanwhile, keep theirs.
  const selection = history.committed.selection === job.selection ? result.selection : history.committed.selection;
  history.apply(labelOf(job.id), () => ({ project: result.project, selection }));
  showNotes(result);
}

/** Queues a job as a task, which ends in one undo step. `takeOver` gives it a run that is under way. */
export function queueJob(job: Job, takeOver?: (control: TaskControl) => JobRun): Promise<void> {
  return runStep(
    showMessage(labelOf(job.id)),
    (control) =>
      work(job, control, (result) => control.land(() => commitJob(job, result)), takeOver?.(inDocument(control))),
    () => queueJob(job),
  );
}

/** Runs an edit as one undo step: at once if it is short and no job conflicts, otherwise queued for a worker. */
export async function runJob<Id extends EditId>(id: Id, params: EditParams<Id>): Promise<void> {
  const job = jobOf(id, params);
  return isLong(job) || mustWait(job) ? queueJob(job) : edit(id, params);
}

/** Runs an edit on `project` in a worker and returns the result, without changing the document. */
export async function workOut<Id extends EditId>(
  id: Id,
  params: EditParams<Id>,
  project: Project,
  control: TaskControl,
): Promise<Project> {
  const { delta } = await compute(jobOf(id, params, NO_SELECTION), project, inDocument(control));
  return rebase(delta, project, project) ?? project;
}

/** Runs an exporter in a worker, as a task that can be cancelled. It has its own copy of the scene, so it outlives the document. */
export function runExport(title: string, id: ExportId, scene: ExportScene, request: ExportRequest): Promise<Exported> {
  return runTask(title, (control) =>
    inWorker(control, (worker, progress) => worker.export(id, scene, request, progress)),
  );
}
