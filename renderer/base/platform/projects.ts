import type { Project } from '../../../engine/document/project.ts';
import type { OpenedScene } from '../../../engine/files/open/opened.ts';
import type { AssetBytes } from '../../../engine/files/project/packed-assets.ts';
import type { ProjectView } from '../../../engine/files/project/view.ts';
import type { Message } from '../../../formats/base/message.ts';
import type { JournalSummary, OrphanEntry, ProjectFile, RecentEntry, SaveResult } from '../../../host/contract.ts';
import type { ChosenFile } from './platform.ts';

export type { JournalSummary, OrphanEntry, ProjectFile, SaveResult };

export interface RecentProject extends RecentEntry {
  /** A `data:` address. */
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

/** Keeps the window's journal. Nothing here throws: what fails is tried again every second. */
export interface Recorder {
  /** Another document takes the window, and the last one's journal goes. An `OpenedScene` will do. */
  open(
    document: Pick<OpenedScene, 'project' | 'name' | 'file' | 'kept'> & {
      readonly dirty?: boolean;
      /** The orphan that it came from, which goes once the work is safe in this window's journal. */
      readonly recoveredFrom?: string;
    },
  ): void;
  /** After every change. Left out, `dirty` is whether the project is another object than the one opened or saved. */
  record(project: Project, dirty?: boolean, viewChanged?: boolean): void;
  /** `project` is the one that was written, which need no longer be the latest. */
  saved(project: Project, file: ProjectFile): void;
  /** Whether everything so far is on disk. */
  flush(): Promise<boolean>;
  /** The page is closing with nothing at risk, so its journal goes. If the page lives on, it starts another. */
  close(): void;
  /** The person has given the work up. */
  discard(): Promise<boolean>;
}

export interface RestoredScene extends OpenedScene {
  readonly recoveredFrom: string;
  /** Present if the journal was damaged: what was lost, and the path at which the journal is kept. */
  readonly damage?: { readonly loss: Message; readonly keptAt: string };
}

export interface Projects {
  /** To a project that was opened or restored, or to a chosen target. A conflict leaves the file alone. */
  save(
    file: { readonly path: string; readonly stamp?: string },
    bytes: Uint8Array<ArrayBuffer>,
    options?: { readonly force?: boolean },
  ): Promise<SaveResult>;
  /** Projects join the list by being opened or saved. Newest first. */
  recent(): Promise<RecentProject[]>;
  openRecent(path: string): Promise<ChosenFile>;
  forgetRecent(path: string): Promise<void>;
  /** One for each window. */
  createRecorder(options: RecorderOptions): Recorder;
  /** Unsaved work that no window has, newest first. */
  orphans(): Promise<OrphanEntry[]>;
  /** `load` is `loadFiles`, wherever the page runs it. Hand the result to the recorder's `open`. */
  restore(
    orphan: OrphanEntry,
    load: (files: ChosenFile[]) => Promise<{ opened: readonly { kind: string }[]; failures: readonly unknown[] }>,
  ): Promise<RestoredScene>;
  discard(orphan: OrphanEntry): Promise<void>;
}
