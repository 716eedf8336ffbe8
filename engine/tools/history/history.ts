import type { Message } from '../../../formats/base/message.ts';
import { applyPatch, diffProjects, type Patch, patchBytes } from '../../document/patch.ts';
import type { Project } from '../../document/project.ts';
import type { FrameRanges } from '../../document/ranges.ts';
import { NO_SELECTION, partsOf, type Selection } from '../../document/selection.ts';
import type { EditState, Footprint } from '../edit/define-edit.ts';
import { changesBetween } from './changes.ts';
import { describeChanges } from './describe-step.ts';

const HISTORY_BUDGET_BYTES = 200 * 2 ** 20;

/** An undo step. It stores patches, since a whole project's tables of tracks would cost more than a small edit. */
export interface Step {
  readonly label: Message;
  /** What plays differently after the step, and a description of that for the user. */
  readonly changes: Footprint;
  readonly detail: Message | undefined;
  /** Identifies the state after this step. Never reused. */
  readonly revision: number;
  readonly redo: Patch;
  readonly undo: Patch;
  readonly selectionBefore: Selection;
  readonly selectionAfter: Selection;
  readonly bytes: number;
}

/** A drag: any number of previews from one base state, which end in one undo step or none. */
export interface Gesture {
  preview(edit: (base: EditState) => EditState): void;
  commit(): void;
  cancel(): void;
}

export class History {
  /** Oldest first. The first `position` steps are applied, and the rest can be redone. */
  readonly steps: Step[] = [];
  position = 0;
  /** The state to display, including the preview of an open gesture. */
  state: EditState;
  /** The state without any preview. */
  committed: EditState;
  bytes = 0;

  readonly #budget: number;
  readonly #listeners = new Set<() => void>();
  #gesture: Gesture | undefined;
  #baseRevision = 0;
  #lastRevision = 0;

  constructor(project: Project, budget = HISTORY_BUDGET_BYTES) {
    this.state = this.committed = { project, selection: NO_SELECTION };
    this.#budget = budget;
  }

  /** Equal revisions have equal projects. */
  get revision(): number {
    return this.steps[this.position - 1]?.revision ?? this.#baseRevision;
  }

  /** Whether a drag or a dialog is showing a change that is not yet a step. */
  get isPreviewing(): boolean {
    return this.#gesture !== undefined;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Applies an edit as one step. An edit that throws, or that leaves the project unchanged, adds no step. */
  apply(label: Message, edit: (state: EditState) => EditState): void {
    this.#gesture?.commit();
    this.#record(label, edit(this.committed));
  }

  select(selection: Selection): void {
    this.#gesture?.commit();
    this.#show({ project: this.committed.project, selection });
  }

  /** Opens a gesture. Another edit commits it, and undo or redo cancels it; its methods then do nothing. */
  begin(label: Message): Gesture {
    this.#gesture?.commit();
    const end = (finish: () => void) => (): void => {
      if (this.#gesture !== gesture) return;
      this.#gesture = undefined;
      finish();
    };
    const gesture: Gesture = {
      preview: (edit) => {
        if (this.#gesture !== gesture) return;
        this.state = edit(this.committed);
        this.#notify();
      },
      commit: end(() => this.#record(label, this.state)),
      cancel: end(() => this.#show(this.committed)),
    };
    this.#gesture = gesture;
    return gesture;
  }

  undo(): void {
    if (this.state.project !== this.committed.project) this.#gesture?.cancel();
    else this.jumpTo(this.position - 1);
  }

  redo(): void {
    this.jumpTo(this.position + 1);
  }

  jumpTo(position: number): void {
    this.#gesture?.cancel();
    let { project, selection } = this.committed;
    while (this.position > Math.max(position, 0)) {
      const step = this.steps[--this.position];
      [project, selection] = [applyPatch(project, step.undo), step.selectionBefore];
    }
    while (this.position < Math.min(position, this.steps.length)) {
      const step = this.steps[this.position++];
      [project, selection] = [applyPatch(project, step.redo), step.selectionAfter];
    }
    this.#show({ project, selection });
  }

  /** Clears the history and starts from another document. */
  reset(project: Project): void {
    this.#gesture = undefined;
    this.steps.length = this.position = this.bytes = 0;
    this.#baseRevision = ++this.#lastRevision;
    this.#show({ project, selection: NO_SELECTION });
  }

  #record(label: Message, next: EditState): void {
    const before = this.committed;
    if (next.project !== before.project) {
      const redo = diffProjects(before.project, next.project);
      const undo = diffProjects(next.project, before.project);
      const changes = changesBetween(before.project, next.project);
      const detail = describeChanges(changes, before.project, next.project);
      // The chunks that one step adds are those that a later step removes, so only the larger patch is counted.
      const bytes = Math.max(patchBytes(redo), patchBytes(undo)) + rangeBytes([...partsOf(next.selection), ...changes]);
      const revision = ++this.#lastRevision;
      for (const step of this.steps.splice(this.position)) this.bytes -= step.bytes;
      const selections = { selectionBefore: before.selection, selectionAfter: next.selection };
      this.position = this.steps.push({ label, changes, detail, revision, redo, undo, bytes, ...selections });
      this.bytes += bytes;
      this.#keepToBudget();
    }
    this.#show(next);
  }

  #keepToBudget(): void {
    let dropped = 0;
    while (this.bytes > this.#budget && dropped < this.steps.length - 1) {
      this.bytes -= this.steps[dropped].bytes;
      this.#baseRevision = this.steps[dropped++].revision;
    }
    this.steps.splice(0, dropped);
    this.position -= dropped;
  }

  #show(state: EditState): void {
    this.state = this.committed = state;
    this.#notify();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}

function rangeBytes(parts: readonly { readonly ranges: FrameRanges }[]): number {
  return parts.reduce((bytes, { ranges }) => bytes + 100 + 80 * ranges.length, 600);
}
