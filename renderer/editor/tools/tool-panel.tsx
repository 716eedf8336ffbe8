import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { type ActorId, findActor, SCENE_CLIP } from '../../../engine/document/project.ts';
import type { Selection } from '../../../engine/document/selection.ts';
import type { EditId, EditParams } from '../../../engine/tools/registry.ts';
import { attempt } from '../../base/state/toasts.ts';
import { showError, showMessage } from '../../base/translation/translate.ts';
import { Button } from '../../ui/button.tsx';
import { Check } from '../../ui/fields.tsx';
import { BeforeTyping } from '../../ui/number-field.tsx';
import { jobOf } from '../jobs/jobs.ts';
import { useEditor } from '../state/editor.ts';
import { type LivePreview, type PreviewStatus, startPreview } from './live-preview.ts';
import { t } from './messages.ts';
import { sameParams } from './same-params.ts';
import { useToolKeys } from './use-tool-keys.ts';
import './tool-panel.css';

interface ToolPanelProps<Id extends EditId> {
  readonly title: string;
  readonly id: Id;
  /** Compared by content, so they may be built anew on each render. Undefined while there is nothing to apply. */
  readonly params: EditParams<Id> | undefined;
  /** The keys to work on, if the edit works on keys. By default, those selected when the parameters last changed. */
  readonly keys?: Selection;
  /** The main button's text, which is Apply by default. */
  readonly action?: string;
  readonly children: ReactNode;
  onApplied?(): void;
  close(): void;
}

/** A tool's numbers do not depend on the frame, so typing one need not stop playback. */
const keepPlaying = (): void => undefined;

function Status({ status }: { status: PreviewStatus }): ReactNode {
  if (status.kind === 'failed') return <span className="warning">{showError(status.error)}</span>;
  if (status.kind === 'ready') return status.notes.map((note) => showMessage(note)).join(' ');
  return (
    <span className="row">
      {t('tool.working')}
      <progress className="grow" aria-label={t('tool.working')} value={status.fraction || undefined} />
    </span>
  );
}

/** The fields of an edit, whose result the picture shows as they change. Only the main button changes the document. */
export function ToolPanel<Id extends EditId>(props: ToolPanelProps<Id>): ReactNode {
  const { title, id, keys, action = t('tool.apply'), children, onApplied, close } = props;
  const [status, setStatus] = useState<PreviewStatus>({ kind: 'working' });
  const [isShown, setShown] = useState(true);
  const [params, setParams] = useState(props.params);
  if (!sameParams(params, props.params)) setParams(props.params);
  const [preview, panel] = [useRef<LivePreview>(undefined), useRef<HTMLDialogElement>(null)];

  useLayoutEffect(() => {
    preview.current = startPreview(setStatus);
    return preview.current.end;
  }, []);
  useLayoutEffect(() => preview.current?.change(params && jobOf(id, params, keys)), [id, params, keys]);
  useEffect(() => {
    // Wait for the menu or the palette that opened the tool to give the focus back.
    const timer = setTimeout(() => panel.current?.matches(':focus-within') || panel.current?.focus());
    return () => clearTimeout(timer);
  }, []);

  const { actor } = (params ?? {}) as { actor?: ActorId };
  const isOrphaned = useEditor(({ project }) =>
    actor
      ? !findActor(project, actor)
      : [...(keys?.keys() ?? [])].some((clip) => clip !== SCENE_CLIP && !project.clips.has(clip)),
  );
  useEffect(() => void (isOrphaned && close()), [isOrphaned, close]);

  const canApply = params !== undefined && status.kind !== 'failed';
  const apply = (): void => {
    if (!canApply) return;
    attempt(() => preview.current?.apply());
    preview.current?.end();
    close();
    onApplied?.();
  };
  const show = (next: boolean): void => {
    setShown(next);
    preview.current?.show(next);
  };
  useToolKeys(apply, close);
  return (
    <dialog open ref={panel} className="tool-panel" aria-label={title} tabIndex={-1}>
      <div className="tool-body stack">
        <h2>{title}</h2>
        <BeforeTyping value={keepPlaying}>{children}</BeforeTyping>
        <p role="status" aria-busy={params !== undefined && status.kind === 'working'}>
          {params !== undefined && <Status status={status} />}
        </p>
      </div>
      <footer className="stack">
        <p className="quiet">{t('tool.unapplied')}</p>
        <div className="row">
          <Check label={t('tool.preview')} checked={isShown} onChange={show} />
          <Button label={t('tool.cancel')} tip="Esc" onClick={close} />
          <Button label={action} tip="Enter" look="primary" disabled={!canApply} onClick={apply} />
        </div>
      </footer>
    </dialog>
  );
}
