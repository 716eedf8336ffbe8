import { diffProjects } from '../../../engine/document/patch.ts';
import { EMPTY_PROJECT } from '../../../engine/document/project.ts';
import { hasCamera } from '../../../engine/playback/scene/shots.ts';
import { sameDance } from '../../../engine/tools/camera/framing/performance.ts';
import { cameraProblems } from '../../../engine/tools/camera/review/camera-faults.ts';
import { reportError } from '../../base/state/toasts.ts';
import { linkWorker } from '../../base/workers/link-worker.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { history, useEditor } from '../../editor/state/editor.ts';
import { useShotReviews } from '../../editor/state/shot-reviews.ts';
import { modelsForWorker } from '../../editor/workers/bare-models.ts';
import type { ReviewWorker } from '../../editor/workers/review.worker.ts';
import { sendAhead } from '../../editor/workers/send-ahead.ts';

/** Debounce delays. A change to the dance waits longer, since the whole dance must be posed again. */
const REST_MS = { camera: 120, dance: 800 };

/** Keeps `useShotReviews` up to date with the document, using a worker. Returns a function that stops it. */
export function keepReviewed(): () => void {
  const worker = new Worker(new URL('../../editor/workers/review.worker.ts', import.meta.url), { type: 'module' });
  const { api, end } = linkWorker<ReviewWorker>(worker, reportError);
  let sent = { project: EMPTY_PROJECT, models: useAssets.getInitialState().models };
  let [timer, busy] = [0, false];
  const isCurrent = (): boolean =>
    sent.project === history.committed.project && sent.models === useAssets.getState().models;

  const review = async (): Promise<void> => {
    const [before, { project }, { models }] = [sent, history.committed, useAssets.getState()];
    if (busy || isCurrent() || !hasCamera(project)) return;
    const modelsChanged =
      models !== before.models || project.actors.some((actor, at) => actor.asset !== before.project.actors[at]?.asset);
    const danced = modelsChanged || !sameDance(before.project, project);
    [sent, busy] = [{ project, models }, true];
    try {
      const held = await sendAhead(before.project, project, (patch) => api.receive(patch));
      const reviews = await api.review(
        diffProjects(held, project),
        danced,
        modelsChanged ? modelsForWorker(project, models, 'dancers') : undefined,
      );
      useShotReviews.setState({ reviews, problems: cameraProblems(reviews), current: isCurrent() });
    } finally {
      busy = false;
      schedule();
    }
  };
  const schedule = (): void => {
    clearTimeout(timer);
    if (useShotReviews.getState().current !== (isCurrent() && !busy))
      useShotReviews.setState({ current: isCurrent() && !busy });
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
    useShotReviews.setState(useShotReviews.getInitialState());
  };
}
