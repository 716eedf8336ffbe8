import './ui/theme.css';
import './ui/controls.css';
import { isDecodeJob } from '../engine/tools/music/decode-job.ts';
import { startEditor } from './app/start-editor.tsx';
import { setPlatform } from './base/platform/current-platform.ts';
import { createPlatform } from './base/shells/create-platform.ts';
import { showError } from './base/translation/translate.ts';
import { runRenderJob } from './editor/picture/render-job.ts';
import { runDecodeJob } from './editor/sound/decode-job.ts';

async function main(root: HTMLElement): Promise<void> {
  const platform = await createPlatform();
  setPlatform(platform);
  const { job } = platform;
  if (!job) await startEditor(root);
  else if (isDecodeJob(job.input)) await runDecodeJob(platform, job);
  else await runRenderJob(platform, job);
}

const root = document.getElementById('root') ?? document.body;
main(root).catch((error: unknown) => {
  root.textContent = showError(error);
  console.error(error);
});
