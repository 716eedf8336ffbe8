import type { Projects } from './projects.ts';

/** A file or folder that the person chose. */
export interface ChosenFile {
  readonly name: string;
  /** The full path on disk; absent for a file dropped on the browser window. */
  readonly path?: string;
  readonly size: number;
  readonly isFolder: boolean;
  read(): Promise<Uint8Array<ArrayBuffer>>;
  /** Of a folder: the files below it, each with its path from the folder. Slashes are forward. */
  list(): Promise<readonly { readonly relativePath: string; readonly file: ChosenFile }[]>;
  /**
   * The asset that this model or project names, found whatever its case, slashes and Unicode form.
   * The stored path is untrusted: only known asset types are reached. Of several, one with the `hash` is preferred.
   */
  findAsset(storedPath: string, hash?: string): Promise<ChosenFile | undefined>;
  /** The readme texts that lie beside this file. */
  readmes(): Promise<readonly ChosenFile[]>;
}

/** A place that the person chose to write to. */
export interface SaveTarget {
  readonly name: string;
  readonly path: string;
  /** Atomic: afterwards the old file or the new one is there, whole. The old one stays as NAME.bak. */
  write(bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  beginDraft(): Promise<Draft>;
  /** Of a .png target: writes `name_00012.png` beside it. */
  writeNumbered(number: number, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
}

/** A file written in pieces. It takes the target's name only when finished; otherwise nothing is left of it. */
export interface Draft {
  write(position: number, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  finish(): Promise<void>;
  /** Never fails. */
  abandon(): Promise<void>;
}

export interface FileFilter {
  readonly label: string;
  /** Lower case, without the dot. */
  readonly extensions: readonly string[];
}

export interface MenuItem {
  readonly command: string;
  readonly label: string;
  /** In Electron's notation, such as `CmdOrCtrl+Shift+Z`. Shown only: the page handles the keys. */
  readonly shortcut?: string;
  readonly enabled: boolean;
  readonly checked?: boolean;
}

export interface Menu {
  readonly label: string;
  readonly items: readonly (MenuItem | 'separator')[];
}

/** Work that a command such as `butai render` gives to a hidden page. Its files are `launchFiles()`. */
export interface PageJob {
  readonly input: unknown;
  readonly target?: SaveTarget;
  /** Says how far the work is. */
  report(message: string): void;
  /** Hands over the result. The page is closed afterwards. */
  finish(bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  /** The command prints the message and exits with 1. An uncaught error does the same. */
  fail(message: string): Promise<void>;
  warn(message: string): Promise<void>;
}

export interface CloseQuestion {
  readonly message: string;
  readonly detail: string;
  readonly close: string;
  readonly stay: string;
}

/** All that the page asks of the world outside it. Failures are `InputError`s that name the file and the cause. */
export interface Platform {
  readonly shell: 'electron' | 'browser';
  /** Present when no person is watching. */
  readonly job?: PageJob;
  /** Saving, recent files and recovery. */
  readonly projects: Projects;
  /** Empty when the person cancels. */
  chooseFiles(options: { title: string; filters: readonly FileFilter[]; folder?: boolean }): Promise<ChosenFile[]>;
  /** Asks before choosing a file that exists. Undefined when the person cancels. */
  chooseTarget(options: { title: string; name: string; filter: FileFilter }): Promise<SaveTarget | undefined>;
  /** Call it inside the drop event: the browser empties `transfer` afterwards. */
  droppedFiles(transfer: DataTransfer): Promise<ChosenFile[]>;
  /** The files of the command line. */
  launchFiles(): Promise<ChosenFile[]>;
  /** Files that the OS or a second launch sends later. Returns the way to stop listening. */
  onOpenFiles(listener: (files: ChosenFile[]) => void): () => void;
  /** Mirrors the page's menus in the native menu bar, where there is one. */
  setMenus(menus: readonly Menu[], run: (command: string) => void): void;
  /** With a question, closing the window asks it first. */
  setCloseGuard(question: CloseQuestion | undefined): void;
  /** While `work` runs, closing the window asks `question` first, and the computer does not fall asleep. */
  uninterrupted<T>(question: CloseQuestion, work: () => Promise<T>): Promise<T>;
  /** Small remembered values, kept by the host: the page's own storage does not outlive the browser window's port. */
  loadSettings(): Promise<Readonly<Record<string, unknown>>>;
  /** Undefined removes a value. With `within`, the changes are to the entries of that one setting. */
  saveSettings(changes: Readonly<Record<string, unknown>>, within?: string): Promise<void>;
  /** Rejects if the file of settings is damaged, and says where a copy of it was kept. */
  checkSettings(): Promise<void>;
}
