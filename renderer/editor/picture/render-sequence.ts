import type { Project } from '../../../engine/document/project.ts';
import { frameOfPicture, pictureNumbers, type SequenceOptions } from '../../../engine/files/export/render-job.ts';
import { endOfVideo } from '../../../engine/tools/finish/video-length.ts';
import { songSeconds } from '../../../engine/tools/music/beat-grid.ts';
import { InputError, type Message } from '../../../formats/base/message.ts';
import type { Sound } from '../../../formats/sound/sound.ts';
import type { SaveTarget } from '../../base/platform/platform.ts';
import type { TaskControl } from '../../base/state/tasks.ts';
import { showMessage } from '../../base/translation/translate.ts';
import type { Assets } from '../state/assets.ts';
import { say } from './messages.ts';
import { encodePng, renderPictures } from './render-pictures.ts';
import type { PictureSink } from './video-file.ts';

/** How many images are compressed and written at the same time. */
const PNGS_AT_ONCE = 3;

/** Writes numbered PNGs. Each file is complete once written, so those that were begun are kept after a failure. */
function numberedPngs(target: SaveTarget): PictureSink {
  const writing: Promise<void>[] = [];
  return {
    async add(picture, number) {
      const written = encodePng(picture).then((png) => target.writeNumbered(number, png));
      // The failure is thrown when this image is waited for.
      written.catch(() => undefined);
      if (writing.push(written) >= PNGS_AT_ONCE) await writing.shift();
    },
    finish: async () => void (await Promise.all(writing)),
    abandon: async () => void (await Promise.allSettled(writing)),
  };
}

function clockTime(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(parts[0] > 0 ? 0 : 1)
    .map((part, index) => String(part).padStart(index > 0 ? 2 : 1, '0'))
    .join(':');
}

/**
 * Renders a video or numbered images, independently of the display's refresh. `sound` is the
 * project's song. If the song was included, returns a message that names its codec.
 */
export async function renderSequence(
  project: Project,
  assets: Assets,
  target: SaveTarget,
  options: SequenceOptions,
  { signal, report }: Pick<TaskControl, 'report'> & Partial<TaskControl>,
  sound?: Sound,
): Promise<Message | undefined> {
  const last = endOfVideo(project, options.songLength);
  const { format, fps, range = [0, last], size: { width, height } = project.stage } = options;
  const { first, count } = pictureNumbers(range, fps);
  if (count === 0) throw new InputError(say('picture.noPictures'), target.name);
  const song =
    sound && !options.silent ? { sound, start: songSeconds(project, frameOfPicture(first, fps)) } : undefined;

  function* frames(): Generator<number> {
    for (let number = first; number < first + count; number++) yield frameOfPicture(number, fps);
  }
  async function renderInto(sink: PictureSink): Promise<Message | undefined> {
    try {
      // The time estimate skips the first frame, which also pays for uploads and for the physics before it.
      let [done, started] = [0, 0];
      for await (const picture of renderPictures(project, assets, frames(), options, signal)) {
        await sink.add(picture, first + done++);
        if (done === 1) started = performance.now();
        const left = ((performance.now() - started) / (done - 1)) * (count - done);
        if (done > 1)
          report(showMessage(say('picture.progress', { done, count, left: clockTime(left) })), done / count);
      }
      signal?.throwIfAborted();
      await sink.finish();
      const { soundCodec: codec } = sink;
      if (!codec) return undefined;
      return say(format === 'mp4' && codec !== 'AAC' ? 'picture.noAac' : 'picture.soundCodec', { codec });
    } catch (error) {
      await sink.abandon();
      throw error;
    }
  }

  if (format === 'png') return renderInto(numberedPngs(target));
  const { ENCODINGS, EncoderError, openVideoFile } = await import('./video-file.ts');
  let firstFailure: unknown;
  for (const encoding of ENCODINGS) {
    try {
      return await renderInto(await openVideoFile(target, { format, width, height, fps }, encoding, song));
    } catch (error) {
      if (!(error instanceof EncoderError)) throw error;
      firstFailure ??= error;
    }
  }
  throw firstFailure;
}
