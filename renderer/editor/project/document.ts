import { create } from 'zustand';
import type { Project } from '../../../engine/document/project.ts';
import type { Media } from '../../../engine/files/open/load-model.ts';
import type { OpenedScene } from '../../../engine/files/open/opened.ts';
import type { ProjectView } from '../../../engine/files/project/view.ts';
import { platform } from '../../base/platform/current-platform.ts';
import type { Recorder } from '../../base/platform/projects.ts';
import { toast } from '../../base/state/toasts.ts';
import { showError, showMessage, useLanguage } from '../../base/translation/translate.ts';
import { type NewAssets, NO_ASSETS, useAssets, withAssets } from '../state/assets.ts';
import { clock } from '../state/clock.ts';
import { unappliedDrafts, useDraftLyrics } from '../state/draft-lyrics.ts';
import { history, useDocumentCount, useEditor } from '../state/editor.ts';
import { discardUnkeyed, useUnkeyed } from '../state/keying.ts';
import { markAllKept, markScenePending, useUnexported } from '../state/unexported.ts';
import { summarise } from './journal-summary.ts';
import { t } from './messages.ts';
import { OPENED_FILES } from './opened-files.ts';
import { currentView, restoreUnkeyed, restoreView, storedUnkeyed } from './stored-view.ts';

/** Where the open document came from, and the data that is saved with it. */
export interface DocumentState extends Pick<OpenedScene, 'file' | 'kept'> {
  readonly name?: string;
  readonly view?: ProjectView;
  /** Undefined while no file holds any revision of the document, as after a recovery. */
  readonly savedRevision?: number;
  /** Whether saving embeds every asset. If undefined, each asset stays embedded or linked as it was. */
  readonly pack?: boolean;
  readonly openedFiles: readonly string[];
  readonly journalFails: boolean;
}

export const BACKUP_ENDING = /(\.butai)?(\.\d+)?\.bak$/i;

export const useDocument = create<DocumentState>(() => ({
  savedRevision: history.revision,
  openedFiles: [],
  journalFails: false,
}));

export function documentName(): string {
  const { file, name } = useDocument.getState();
  return file?.name || name || t('document.untitled');
}

/** Whether lyrics were typed that neither made lips nor are in the project's file. */
function hasUnsavedDrafts(): boolean {
  const drafts = unappliedDrafts(history.committed.project);
  return drafts !== undefined && JSON.stringify(drafts) !== JSON.stringify(useDocument.getState().view?.draftLyrics);
}

export function isDirty(): boolean {
  return history.revision !== useDocument.getState().savedRevision || hasUnsavedDrafts();
}

/** Whether closing would lose edits. Without a project file, opened files and exported edits do not count. */
function hasEditsAtRisk(): boolean {
  return useDocument.getState().file ? isDirty() : useUnexported.getState().any || hasUnsavedDrafts();
}

export function isAtRisk(): boolean {
  return hasEditsAtRisk() || useUnkeyed.getState().changes.length > 0;
}

export function loadedAssets(): Media[] {
  const { models, images, media } = useAssets.getState();
  return [...models.values(), ...images.values(), ...media.values()];
}

let journal: Recorder | undefined;

export function recorder(): Recorder {
  journal ??= platform().projects.createRecorder({
    assets: loadedAssets,
    view() {
      const { view, openedFiles } = useDocument.getState();
      return { ...currentView(view), unkeyed: storedUnkeyed(), openedFiles };
    },
    summary: summarise,
    onStatus(failure) {
      useDocument.setState({ journalFails: failure !== undefined });
      if (failure) toast(t('document.journalFails', { cause: showError(failure) }), 'error');
    },
  });
  return journal;
}

/** Replaces the open document, and starts a new history and journal. */
export function startDocument(
  project: Project,
  assets: NewAssets,
  scene?: OpenedScene & { readonly recoveredFrom?: string },
): void {
  clock.pause();
  discardUnkeyed();
  useAssets.setState(withAssets(NO_ASSETS, assets));
  history.reset(project);
  useDocumentCount.setState((count) => count + 1);
  const { name, kept, view, recoveredFrom } = scene ?? {};
  // The project's next save replaces its backup, so work on a backup has to be saved under another name.
  const file = BACKUP_ENDING.test(scene?.file?.name ?? '') ? undefined : scene?.file;
  const openedFiles = OPENED_FILES.parse(view?.openedFiles);
  const savedRevision = recoveredFrom === undefined ? history.revision : undefined;
  useDocument.setState({ name, file, kept, view, savedRevision, openedFiles, pack: scene?.packed || undefined });
  if (recoveredFrom === undefined) markAllKept();
  else markScenePending();
  restoreView(project, view);
  if (recoveredFrom !== undefined) restoreUnkeyed(view?.unkeyed);
  recorder().open({ project, name: name ?? '', file, kept, recoveredFrom });
  for (const warning of scene?.warnings ?? []) toast(showMessage(warning), 'warning');
}

/** Keeps the journal, the window's title and the close confirmation in step with the document. */
export function watchDocument(): void {
  let shown = '';
  let unkeyed = useUnkeyed.getState().changes;
  let drafts = useDraftLyrics.getState();
  let opened = useDocument.getState().openedFiles;
  const update = (): void => {
    const [{ changes }, { openedFiles }] = [useUnkeyed.getState(), useDocument.getState()];
    // After a crash, offer everything unsaved, even changes that closing would not have asked about.
    recorder().record(
      history.committed.project,
      isDirty() || isAtRisk(),
      changes !== unkeyed || openedFiles !== opened || useDraftLyrics.getState() !== drafts,
    );
    [unkeyed, opened, drafts] = [changes, openedFiles, useDraftLyrics.getState()];
    const [name, dirty, atRisk] = [documentName(), isDirty(), isAtRisk()];
    if (shown === [name, dirty, atRisk, useLanguage.getState()].join()) return;
    shown = [name, dirty, atRisk, useLanguage.getState()].join();
    document.title = `${dirty ? '• ' : ''}${name} – Butai`;
    const question = {
      message: t('document.closeTitle', { name }),
      detail: t('document.closeText'),
      close: t('document.close'),
      stay: t('document.stay'),
    };
    platform().setCloseGuard(atRisk ? question : undefined);
  };
  // A microtask runs after all the stores that one edit changes have been updated.
  for (const store of [useEditor, useDocument, useUnexported, useUnkeyed, useDraftLyrics, useLanguage])
    store.subscribe(() => queueMicrotask(update));
  // `beforeunload` leaves more time for the request, but only `pagehide` is certain to fire.
  for (const event of ['beforeunload', 'pagehide'])
    addEventListener(event, () => void (isAtRisk() || recorder().close()));
}
