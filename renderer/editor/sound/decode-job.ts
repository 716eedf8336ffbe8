import type { DecodeJob } from '../../../engine/tools/music/decode-job.ts';
import { writeWav } from '../../../formats/sound/write-wav.ts';
import type { PageJob, Platform } from '../../base/platform/platform.ts';
import { showError } from '../../base/translation/translate.ts';
import { decodeInBrowser } from './decode.ts';

/** Decodes a song for the command line, in a hidden page. */
export async function runDecodeJob(platform: Platform, job: PageJob): Promise<void> {
  try {
    const [file] = await platform.launchFiles();
    await job.finish(writeWav(await decodeInBrowser(await file.read(), (job.input as DecodeJob).decode)));
  } catch (error) {
    await job.fail(showError(error));
  }
}
