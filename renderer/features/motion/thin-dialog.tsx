import { type ReactNode, useEffect, useState } from 'react';
import type { Selection } from '../../../engine/document/selection.ts';
import type { Gesture } from '../../../engine/tools/history/history.ts';
import { attempt } from '../../base/state/toasts.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { previewJob } from '../../editor/jobs/jobs.ts';
import { Modal } from '../../ui/modal.tsx';
import { ParamFields, useParams } from '../../ui/param-fields.tsx';
import { t } from './messages.ts';

/** The worker starts only once the parameters have stopped changing for this long. */
const REST_MS = 150;

export interface ThinProps {
  readonly kind: 'reduce' | 'smooth';
  readonly keys: Selection;
  readonly scope: string;
  close(): void;
}

/** Previews the result in the timeline and the viewport. Only the main button commits it. */
export function ThinDialog({ kind, keys, scope, close }: ThinProps): ReactNode {
  const id = `keys.${kind}` as const;
  const [values, change] = useParams(id);
  const [result, setResult] = useState<{
    readonly values: unknown;
    readonly gesture: Gesture;
    readonly text: string;
  }>();
  const [progress, setProgress] = useState<number>();

  useEffect(() => {
    const stop = new AbortController();
    let shown: Gesture | undefined;
    const control = { signal: stop.signal, report: (_: string, fraction?: number) => setProgress(fraction) };
    const work = (): Promise<void> =>
      previewJob(id, values, keys, control, (gesture, notes) => {
        shown = gesture;
        setResult({ values, gesture, text: notes.map((note) => showMessage(note)).join(' ') });
      });
    setProgress(undefined);
    const timer = setTimeout(() => attempt(work), REST_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
      shown?.cancel();
    };
  }, [id, keys, values]);

  const ready = result?.values === values;
  const keep = (): void => {
    result?.gesture.commit();
    close();
  };
  return (
    <Modal
      title={t(`motion.${kind}Title`)}
      width={400}
      close={close}
      action={{ label: t(`motion.${kind}`), disabled: !ready, run: keep }}
    >
      <p className="quiet">
        {t(`motion.${kind}Text`)} {scope}
      </p>
      <ParamFields id={id} values={values} onChange={change} />
      <p role="status" className="row">
        {ready ? result.text : t('motion.working')}
        {!ready && <progress className="grow" aria-label={t('motion.working')} value={progress || undefined} />}
      </p>
    </Modal>
  );
}
