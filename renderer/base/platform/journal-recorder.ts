import type { Project } from '../../../engine/document/project.ts';
import {
  type JournalContents,
  type JournalState,
  needsCompacting,
  writingRecord,
} from '../../../engine/files/project/journal/write-journal.ts';
import type { JournalLabel, ProjectFile } from '../../../host/contract.ts';
import { ask, handOver } from './host-client.ts';
import { inSlices, nextTask } from './in-slices.ts';
import type { Recorder, RecorderOptions } from './projects.ts';

const RETRY_MS = 1000;

interface Journal {
  readonly number: number;
  readonly kept: Pick<JournalContents, 'extras' | 'blobs'>;
  project: Project;
  label: JournalLabel;
  /** The state that the host has confirmed is on disk. */
  written?: JournalState;
  writtenLabel?: JournalLabel;
}

/** Holds a call open. When the call ends, the host concludes that the page has closed. */
function holdWindow(window: string): void {
  void ask('holdWindow', { window })
    .catch(() => undefined)
    .then(() => setTimeout(holdWindow, RETRY_MS, window));
}

/** Creates the journal's writer. It starts a write at once, and batches changes made meanwhile into the next. */
export function createRecorder({ assets, view, summary, onStatus }: RecorderOptions): Recorder {
  let window: string | undefined;
  let current: Journal | undefined;
  let count = 0;
  /** Journals to remove once the current one is on disk: this window's by number, orphans by id. */
  const obsolete: (number | string)[] = [];
  let running: Promise<boolean> | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let hasFailed = false;
  let savedProject: Project | undefined;

  async function write(journal: Journal, before: JournalState | undefined): Promise<void> {
    const { project, label, kept } = journal;
    const described = { ...label, summary: summary?.(project) };
    const { bytes, state } = await inSlices(
      writingRecord({ project, view: view?.(), assets: assets(), ...kept }, before),
    );
    // If the write of a new base snapshot goes unanswered, either the old journal or the new may be on disk.
    journal.written = before;
    const query = { id: `${window}-${journal.number}`, at: before?.length ?? 0, label: described };
    journal.written = (await handOver<boolean>('writeJournal', query, bytes)) ? state : undefined;
    journal.writtenLabel = label;
  }

  /** Starts the next write or removal. Returns undefined if there is none. */
  function nextStep(): Promise<unknown> | undefined {
    const journal = current;
    if (journal && (journal.written?.project !== journal.project || journal.writtenLabel !== journal.label)) {
      return write(journal, journal.written);
    }
    if (obsolete.length > 0) {
      const id = typeof obsolete[0] === 'number' ? `${window}-${obsolete[0]}` : obsolete[0];
      return ask('discardJournal', { id, window }).then(() => obsolete.shift());
    }
    return undefined;
  }

  async function catchUp(): Promise<boolean> {
    let failure: Error | undefined;
    try {
      // Let the caller finish first, so that its changes become one record and its task grows no longer.
      await nextTask();
      if (window === undefined) {
        ({ window } = await ask('admitWindow', {}));
        holdWindow(window);
      }
      for (let step = nextStep(); step; step = nextStep()) {
        await step;
        if (current?.written && needsCompacting(current.written)) await write(current, undefined);
      }
    } catch (error) {
      failure = error instanceof Error ? error : new Error(String(error));
      retry = setTimeout(flush, RETRY_MS);
    }
    running = undefined;
    const isNews = hasFailed !== (failure !== undefined);
    hasFailed = failure !== undefined;
    if (isNews) onStatus(failure);
    return failure === undefined;
  }

  function flush(): Promise<boolean> {
    clearTimeout(retry);
    running ??= catchUp();
    return running;
  }

  function leave(next: Journal | undefined): Promise<boolean> {
    if (current) obsolete.push(current.number);
    current = next;
    return flush();
  }

  function update(project: Project, dirty: boolean, file: ProjectFile | undefined): void {
    if (!current) return;
    const { label } = current;
    current.project = project;
    if (label.dirty !== dirty || label.file !== file) current.label = { name: file?.name ?? label.name, file, dirty };
    void flush();
  }

  const recorder: Recorder = {
    open({ project, name, file, kept, dirty = false, recoveredFrom }) {
      const label = { name, file, dirty: dirty || recoveredFrom !== undefined };
      savedProject = label.dirty ? undefined : project;
      if (recoveredFrom !== undefined) obsolete.push(recoveredFrom);
      void leave({ number: ++count, kept: { extras: kept?.extras, blobs: kept?.blobs }, project, label });
    },
    record(project, dirty = project !== savedProject, viewChanged = false) {
      // A new label object forces a write, and every record includes the view.
      if (current && viewChanged) current.label = { ...current.label };
      if (!current) recorder.open({ project, name: '', dirty });
      else if (viewChanged || project !== current.project || dirty !== current.label.dirty)
        update(project, dirty, current.label.file);
    },
    saved(project, file) {
      savedProject = project;
      if (current) update(current.project, current.project !== project, file);
    },
    flush,
    close() {
      const journal = current;
      if (!journal || window === undefined) return;
      // Only a `keepalive` request is still sent once the page has closed.
      const body = JSON.stringify({ id: `${window}-${journal.number}`, window });
      fetch('api/discardJournal', { method: 'POST', body, keepalive: true }).catch(() => undefined);
      setTimeout(() => current === journal && leave({ ...journal, number: ++count, written: undefined }), RETRY_MS);
    },
    discard: () => leave(undefined),
  };
  return recorder;
}
