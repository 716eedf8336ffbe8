import { InputError, type Message } from '../../../formats/base/message.ts';
import type { Job } from '../jobs/jobs.ts';
import { history, useAlone } from '../state/editor.ts';
import { showPreview } from '../state/previewed.ts';
import { Trial } from './trial.ts';

export type PreviewStatus =
  | { readonly kind: 'working'; readonly fraction?: number }
  | { readonly kind: 'ready'; readonly notes: readonly Message[] }
  | { readonly kind: 'failed'; readonly error: unknown };

export interface LivePreview {
  /** Previews another edit. The last result stays in the picture until the new one is ready. */
  change(job: Job | undefined): void;
  /** Shows or hides the result, for comparing it with the document. */
  show(isShown: boolean): void;
  apply(): Promise<void>;
  /** Takes the preview out of the picture, and stops following the document. */
  end(): void;
}

/** Keeps an edit's result in the picture, and works it out again whenever the keys that it reads change. */
export function startPreview(onStatus: (status: PreviewStatus) => void): LivePreview {
  let job: Job | undefined;
  let [trial, ready]: (Trial | undefined)[] = [];
  let [isShown, hasFailed, seen] = [true, false, history.committed.project];

  function publish(next: Trial | undefined): void {
    ready = next;
    showPreview(isShown && next ? (project) => next.on(project)?.project : undefined);
  }

  function restart(): void {
    trial?.abandon();
    hasFailed = false;
    const alone = useAlone.getState().actors;
    const own = job && new Trial({ ...job, alone }, (fraction) => onStatus({ kind: 'working', fraction }));
    trial = own;
    if (!own) {
      publish(undefined);
      return;
    }
    onStatus({ kind: 'working' });
    own.done.then(
      ({ notes = [] }) => {
        if (trial !== own) return;
        if (own.isStale()) return restart();
        publish(own);
        onStatus({ kind: 'ready', notes });
      },
      (error: unknown) => {
        if (trial !== own) return;
        if (!(error instanceof InputError)) console.error(error);
        hasFailed = true;
        publish(undefined);
        onStatus({ kind: 'failed', error });
      },
    );
  }

  const stops = [
    useAlone.subscribe(restart),
    history.subscribe(() => {
      if (history.committed.project === seen) return;
      seen = history.committed.project;
      // Wait for the other stores that the same edit changes, such as the models.
      queueMicrotask(() => (hasFailed || trial?.isStale()) && restart());
    }),
  ];
  return {
    change(next) {
      job = next;
      restart();
    },
    show(next) {
      isShown = next;
      publish(ready);
    },
    apply: async () => trial?.apply(),
    end() {
      for (const stop of stops) stop();
      job = undefined;
      restart();
    },
  };
}
