import type { Project } from '../../../engine/document/project.ts';
import { deltaBetween } from '../../../engine/document/rebase.ts';
import { applyEdit } from '../../../engine/tools/apply-edit.ts';
import type { EditResult } from '../../../engine/tools/edit/define-edit.ts';
import type { TaskControl } from '../../base/state/tasks.ts';
import { commitJob, compute, isLong, type Job, land, mustWait, queueJob, stateOf } from '../jobs/jobs.ts';
import { useAssets } from '../state/assets.ts';
import { history } from '../state/editor.ts';
import type { WorkedEdit } from '../workers/job.worker.ts';

/** A worker starts only once the parameters have stopped changing for this long. */
const REST_MS = 150;

function rest(signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    setTimeout(resolve, REST_MS);
    signal.addEventListener('abort', () => reject(signal.reason));
  });
}

/** One run of an edit on the document as it is now. It changes nothing until it is applied. */
export class Trial {
  readonly done: Promise<WorkedEdit>;
  readonly #job: Job;
  readonly #start = history.committed.project;
  readonly #models = useAssets.getState().models;
  readonly #stop = new AbortController();
  #report: TaskControl['report'];
  #worked: WorkedEdit | undefined;
  #isApplied = false;

  constructor(job: Job, report: (fraction?: number) => void) {
    this.#job = job;
    this.#report = (_, fraction) => report(fraction);
    this.done = this.#run();
  }

  async #run(): Promise<WorkedEdit> {
    const [job, start, { signal }] = [this.#job, this.#start, this.#stop];
    if (isLong(job)) {
      await rest(signal);
      this.#worked = await compute(job, start, { signal, report: (...progress) => this.#report(...progress) });
    } else {
      const state = stateOf(job, start);
      const { project, ...result } = applyEdit(job.edit, job.params, state, this.#models, { alone: job.alone });
      this.#worked = { ...result, delta: deltaBetween(start, project) };
    }
    return this.#worked;
  }

  /** The result as it would land on `project`. Undefined until there is one, or if it came from other keys. */
  on(project: Project): EditResult | undefined {
    return this.#worked && land(this.#job, this.#start, this.#worked, project);
  }

  /** Whether the document has changed in a way that needs another trial. One that is running is left to finish. */
  isStale(): boolean {
    const { project } = history.committed;
    return project !== this.#start && this.#worked !== undefined && !this.on(project);
  }

  /** Makes the result one undo step. If it is not ready, the work goes on as a task, and is not begun again. */
  async apply(): Promise<void> {
    this.#isApplied = true;
    const result = history.isPreviewing || mustWait(this.#job) ? undefined : this.on(history.committed.project);
    if (result) return commitJob(this.#job, result);
    await queueJob(this.#job, ({ signal, report }) => {
      this.#report = report;
      signal.addEventListener('abort', () => this.#stop.abort());
      return { start: this.#start, worked: this.done };
    });
  }

  /** Ends the worker, unless the trial was applied. */
  abandon(): void {
    if (!this.#isApplied) this.#stop.abort();
  }
}
