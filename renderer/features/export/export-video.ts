import type { FrameRange } from '../../../engine/document/ranges.ts';
import { pictureNumbers, type SequenceOptions } from '../../../engine/files/export/render-job.ts';
import { platform } from '../../base/platform/current-platform.ts';
import { runTask } from '../../base/state/tasks.ts';
import { toast } from '../../base/state/toasts.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { titleOf } from '../../commands/registry.ts';
import { fileNameOf } from '../../editor/files/write-file.ts';
import { renderSequence } from '../../editor/picture/render-sequence.ts';
import { mayWriteNumbered } from '../../editor/project/confirm-numbered.ts';
import { currentSong, soundIn } from '../../editor/sound/song.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { history } from '../../editor/state/editor.ts';
import { currentStem } from '../../editor/state/focus.ts';
import { t } from './video-messages.ts';

/** Asks for a path, calls `onStart`, and renders the document as it is now. Editing can go on meanwhile. */
export async function exportVideo(
  options: SequenceOptions & { readonly range: FrameRange },
  onStart: () => void,
): Promise<void> {
  const { format, range, fps } = options;
  const target = await platform().chooseTarget({
    title: titleOf('export.video'),
    name: fileNameOf({ name: currentStem() ?? 'Butai', extension: format }),
    filter: { label: t(`video.${format}`), extensions: [format] },
  });
  const numbers = pictureNumbers(range, fps);
  if (!target || (format === 'png' && !(await mayWriteNumbered(target, numbers)))) return;
  onStart();
  const [{ project }, assets] = [history.committed, useAssets.getState()];
  const song = format === 'png' || options.silent ? undefined : await currentSong();
  const question = {
    message: t('video.closeTitle', { name: target.name }),
    detail: t(format === 'png' ? 'video.closePictures' : 'video.closeVideo'),
    close: t('video.close'),
    stay: t('video.stay'),
  };
  const note = await platform().uninterrupted(question, () =>
    runTask(t('video.rendering'), (control) =>
      renderSequence(project, assets, target, options, control, song && soundIn(song.buffer)),
    ),
  );
  const done = t(format === 'png' ? 'video.donePictures' : 'video.done', { name: target.name, count: numbers.count });
  toast(note ? `${done} ${showMessage(note)}` : done);
}
