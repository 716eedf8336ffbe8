import { assetKey, type Project } from '../../../engine/document/project.ts';
import { assetProblems } from '../../../engine/files/checks/asset-problems.ts';
import { reportOf } from '../../../engine/files/checks/report.ts';
import type { RenderJob } from '../../../engine/files/export/render-job.ts';
import { chooseEntries } from '../../../engine/files/open/choose-entries.ts';
import { putTogether } from '../../../engine/files/open/open-scene.ts';
import { withLook } from '../../../engine/tools/look/with-look.ts';
import { readWav } from '../../../formats/sound/read-wav.ts';
import { secondsOf } from '../../../formats/sound/sound.ts';
import type { PageJob, Platform } from '../../base/platform/platform.ts';
import { showError, showMessage } from '../../base/translation/translate.ts';
import { loadInWorker } from '../files/load-in-worker.ts';
import { decodeInBrowser } from '../sound/decode.ts';
import { type Assets, NO_ASSETS, useAssets, withAssets } from '../state/assets.ts';
import { withFittedCamera } from './fitted-camera.ts';
import { renderPng } from './render-pictures.ts';
import { renderSequence } from './render-sequence.ts';

/**
 * Reports the problems of the files, and those that follow: a large texture is found to be damaged only when it is drawn.
 * Returns a function that waits for the reports so far.
 */
function warnOfAssets(project: Project, loaded: Assets, job: PageJob): () => Promise<unknown> {
  let [told, telling] = [new Set<string>(), Promise.resolve()];
  useAssets.subscribe((assets) => {
    const messages = assetProblems({ project, ...assets }).map((problem) => reportOf(problem).message);
    for (const message of messages.filter((each) => !told.has(each))) telling = telling.then(() => job.warn(message));
    told = new Set(messages);
  });
  useAssets.setState(loaded);
  return () => telling;
}

/** Runs `butai render` in a hidden page. The job's result is a PNG, or a note on the video that it wrote. */
export async function runRenderJob(platform: Platform, job: PageJob): Promise<void> {
  try {
    const given = job.input as RenderJob;
    const loaded = await loadInWorker(await platform.launchFiles(), { choose: chooseEntries(given.entries) });
    if (loaded.failures.length > 0) throw loaded.failures[0];
    const assets = withAssets(NO_ASSETS, loaded);
    const { project: opened, choices } = await putTogether(loaded.opened, assets.models, given);
    for (const { text } of choices) await job.warn(text);
    const warned = warnOfAssets(opened, assets, job);
    await warned();
    const control = { report: job.report };
    const project = await withFittedCamera(given.look ? withLook(opened, given.look) : opened, assets, given, control);
    const isHeardOrTimed = given.frame === undefined && (!given.range || (given.format !== 'png' && !given.silent));
    const song = project.sound && assets.media.get(assetKey(project.sound));
    const followsSong = project.finish?.endCredits || project.finish?.fades?.some(({ followsEnd }) => followsEnd);
    const isNeeded = song && (isHeardOrTimed || followsSong);
    const sound = isNeeded ? (readWav(song.bytes) ?? (await decodeInBrowser(song.bytes, song.ref.name))) : undefined;
    const options = { ...given, songLength: sound && secondsOf(sound) };
    if (options.frame !== undefined || !job.target) {
      const png = await renderPng(project, assets, options.frame ?? 0, options);
      await warned();
      await job.finish(png);
      return;
    }
    const note = await renderSequence(project, assets, job.target, options, control, sound);
    await warned();
    await job.finish(new TextEncoder().encode(note ? showMessage(note) : ''));
  } catch (error) {
    await job.fail(showError(error));
  }
}
