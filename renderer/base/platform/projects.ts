import type { Project } from '../../../engine/document/project.ts';
import type { OpenedScene } from '../../../engine/files/open/opened.ts';
import type { AssetBytes } from '../../../engine/files/project/packed-assets.ts';
import type { ProjectView } from '../../../engine/files/project/view.ts';
import type { Message } from '../../../formats/base/message.ts';
import type { JournalSummary, OrphanEntry, ProjectFile, RecentEntry, SaveResult } from '../../../host/contract.ts';
import type { ChosenFile } from './platform.ts';

export type { JournalSummary, OrphanEntry, ProjectFile, SaveResult };

export interface RecentProject extends RecentEntry {
  /** A `data:` URL. */
  readonly thumbnail?: string;
}

export interface RecorderOptions {
  /** Every model, picture and sound that is loaded. */
  assets(): Iterable<AssetBytes>;
  view?(): ProjectView;
  summary?(project: Project): JournalSummary;
  /** Called with the error when writing starts to fail, and with none when it works again. */
  onStatus(failure: Error | undefined): void;
}

/** Writes the window's crash-recovery journal. Nothing here throws: a failed write is retried every second. */
export interface Recorder {
  /** Starts a journal for a newly opened document and discards the previous one. Accepts an `OpenedScene`. */
  open(
    document: Pick<OpenedScene, 'project' | 'name' | 'file' | 'kept'> & {
      readonly dirty?: boolean;
      /** The id of the orphaned journal it was restored from, which is removed once the new journal is on disk. */
      readonly recoveredFrom?: string;
    },
  ): void;
  /** Call after every change. `dirty` defaults to whether `project` differs by identity from the one last saved. */
  record(project: Project, dirty?: boolean, viewChanged?: boolean): void;
  /** Call after a save. `project` is the revision that was written, which may no longer be the latest. */
  saved(project: Project, file: ProjectFile): void;
  /** Writes pending changes, and returns whether all of them are on disk. */
  flush(): Promise<boolean>;
  /** Discards the journal as the page closes with nothing unsaved. Starts another if the page stays open. */
  close(): void;
  /** Discards the journal because the user has abandoned the work. */
  discard(): Promise<boolean>;
}

export interface RestoredScene extends OpenedScene {
  readonly recoveredFrom: string;
  /** Present if the journal was damaged: what was lost, and the path at which the journal is kept. */
  readonly damage?: { readonly loss: Message; readonly keptAt: string };
}

export interface Projects {
  /** Saves to an opened or restored project's file, or to a chosen target. A conflict leaves the file untouched. */
  save(
    file: { readonly path: string; readonly stamp?: string },
    bytes: Uint8Array<ArrayBuffer>,
    options?: { readonly force?: boolean },
  ): Promise<SaveResult>;
  /** Lists the projects that were opened or saved, newest first. */
  recent(): Promise<RecentProject[]>;
  openRecent(path: string): Promise<ChosenFile>;
  forgetRecent(path: string): Promise<void>;
  /** Create one recorder for each window. */
  createRecorder(options: RecorderOptions): Recorder;
  /** Lists the journals of unsaved work that no open window owns, newest first. */
  orphans(): Promise<OrphanEntry[]>;
  /** Rebuilds a scene from an orphaned journal. `load` runs `loadFiles`. Pass the result to `Recorder.open`. */
  restore(
    orphan: OrphanEntry,
    load: (files: ChosenFile[]) => Promise<{ opened: readonly { kind: string }[]; failures: readonly unknown[] }>,
  ): Promise<RestoredScene>;
  discard(orphan: OrphanEntry): Promise<void>;
}
