import type { FrameRange } from '../../../engine/document/ranges.ts';
import { pictureNumbers, type SequenceOptions } from '../../../engine/files/export/render-job.ts';
import { platform } from '../../base/platform/current-platform.ts';
import type { SaveTarget } from '../../base/platform/platform.ts';
import { toast } from '../../base/state/toasts.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { titleOf } from '../../commands/registry.ts';
import { fileNameOf, whileExporting } from '../../editor/files/write-file.ts';
import { withFittedCamera } from '../../editor/picture/fitted-camera.ts';
import { renderSequence } from '../../editor/picture/render-sequence.ts';
import { mayWriteNumbered } from '../../editor/project/confirm-numbered.ts';
import { currentSong, soundIn } from '../../editor/sound/song.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { history } from '../../editor/state/editor.ts';
import { currentStem } from '../../editor/state/focus.ts';
import { useMediaLength } from '../../editor/state/media-length.ts';
import { ask } from '../../ui/modal.tsx';
import { t } from './video-messages.ts';
import { enqueue, useVideoQueue } from './video-queue.ts';

/** The file dialog cannot know of a file that is only queued. Replacing it takes it off the queue. */
async function mayQueue({ name, path }: SaveTarget): Promise<boolean> {
  // Windows and macOS do not tell names apart by case.
  const rivals = useVideoQueue
    .getState()
    .entries.filter(({ video }) => video.target.path.toLowerCase() === path.toLowerCase());
  const isPending = rivals.some(({ state }) => state !== 'failed');
  const answers = { replace: t('video.queuedReplace') };
  if (isPending && !(await ask(t('video.queuedTitle', { name }), t('video.queuedText'), answers))) return false;
  for (const { remove } of rivals) remove();
  return true;
}

/**
 * Asks for a path, calls `onQueued`, and queues the document as it is now. Editing can go on meanwhile. `suffix` tells
 * the file's name from those of the project's other videos.
 */
export async function exportVideo(
  given: SequenceOptions & { readonly range: FrameRange },
  suffix: string | undefined,
  onQueued?: () => void,
): Promise<void> {
  const { format, range, fps } = given;
  const target = await platform().chooseTarget({
    title: titleOf('export.video'),
    name: fileNameOf({ name: [currentStem() ?? 'Butai', suffix].filter(Boolean).join('_'), extension: format }),
    filter: { label: t(`video.${format}`), extensions: [format] },
  });
  const numbers = pictureNumbers(range, fps);
  if (!target || (format === 'png' && !(await mayWriteNumbered(target, numbers))) || !(await mayQueue(target))) return;
  onQueued?.();
  const [{ project }, assets] = [history.committed, useAssets.getState()];
  const song = format === 'png' || given.silent ? undefined : await currentSong();
  const options = { ...given, songLength: useMediaLength.getState().song };
  const { width, height } = options.size ?? project.stage;
  const loss = t(format === 'png' ? 'video.closePictures' : 'video.closeVideo');
  await enqueue({
    target,
    summary: `${width}×${height}, ${t('video.fps', { fps })}`,
    guard: (work) => whileExporting(target.name, work, loss),
    async render(control) {
      const fitted = await withFittedCamera(project, assets, options, control);
      const note = await renderSequence(fitted, assets, target, options, control, song && soundIn(song.buffer));
      const done = t(format === 'png' ? 'video.donePictures' : 'video.done', {
        name: target.name,
        count: numbers.count,
      });
      toast(note ? `${done} ${showMessage(note)}` : done);
    },
  });
}
