import type { Remote } from 'comlink';
import { diffProjects } from '../../../engine/document/patch.ts';
import { EMPTY_PROJECT, type Project } from '../../../engine/document/project.ts';
import type { Models } from '../../../engine/playback/skeleton/models.ts';
import { sameDance } from '../../../engine/tools/camera/framing/performance.ts';
import { inSlices } from '../../base/platform/in-slices.ts';
import { reportError } from '../../base/state/toasts.ts';
import { linkWorker } from '../../base/workers/link-worker.ts';
import { useAssets } from '../state/assets.ts';
import { history, useEditor } from '../state/editor.ts';
import { copyingForWorker, modelsForWorker } from './bare-models.ts';
import type { ReviewWorker } from './review.worker.ts';
import { sendAhead } from './send-ahead.ts';

/** Debounce delays. A change to the dance waits longer, since the whole dance must be posed again. */
const REST_MS = { camera: 120, dance: 800 };

export interface Review {
  /** Whether there is anything to review in this project. */
  isWanted(project: Project): boolean;
  /** Called when the worker has been brought up to date. */
  run(api: Remote<ReviewWorker>): Promise<void>;
  /** Called with whether the last result is of the document as it now is. */
  onCurrent?(isCurrent: boolean): void;
}

/** Runs a review in a worker of its own whenever the document has changed and come to rest. Returns a function that stops it. */
export function followDocument({ isWanted, run, onCurrent }: Review): () => void {
  const worker = new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' });
  const { api, end } = linkWorker<ReviewWorker>(worker, reportError);
  let sent = { project: EMPTY_PROJECT, models: useAssets.getInitialState().models };
  let [timer, busy] = [0, false];
  const isCurrent = (): boolean =>
    sent.project === history.committed.project && sent.models === useAssets.getState().models;

  let heldModels: Models = new Map();
  /** Sends each new model in a message of its own, since copying them all at once would block the window. */
  const sendModels = async (models: Models): Promise<void> => {
    for (const key of new Set([...heldModels.keys(), ...models.keys()])) {
      const model = models.get(key)?.model;
      if (model === heldModels.get(key)?.model) continue;
      await api.setModel(key, model && (await inSlices(copyingForWorker(model))));
    }
    heldModels = models;
  };

  const review = async (): Promise<void> => {
    const [before, { project }, { models }] = [sent, history.committed, useAssets.getState()];
    if (busy || isCurrent() || !isWanted(project)) return;
    const modelsChanged =
      models !== before.models || project.actors.some((actor, at) => actor.asset !== before.project.actors[at]?.asset);
    const danced = modelsChanged || !sameDance(before.project, project);
    [sent, busy] = [{ project, models }, true];
    try {
      const held = await sendAhead(before.project, project, (patch) => api.receive(patch));
      if (modelsChanged) await sendModels(modelsForWorker(project, models, 'dancers'));
      await api.receive(diffProjects(held, project), danced);
      await run(api);
    } finally {
      busy = false;
      schedule();
    }
  };
  const schedule = (): void => {
    clearTimeout(timer);
    onCurrent?.(isCurrent() && !busy);
    if (isCurrent()) return;
    const isQuick = sent.project === EMPTY_PROJECT || sameDance(sent.project, history.committed.project);
    timer = window.setTimeout(() => review().catch(reportError), isQuick ? REST_MS.camera : REST_MS.dance);
  };

  const stops = [useEditor.subscribe(schedule), useAssets.subscribe(schedule)];
  schedule();
  return () => {
    for (const stop of stops) stop();
    clearTimeout(timer);
    end();
  };
}
