import './state/no-eval.ts';
import './ui/theme.css';
import './ui/controls.css';
import { startEditor } from './app/start-editor.tsx';
import { showError, translateOr } from './locales/translate.ts';
import { runRenderJob } from './picture/render-job.ts';
import { createPlatform } from './platform/create-platform.ts';
import { setPlatform } from './state/platform.ts';

async function main(root: HTMLElement): Promise<void> {
  const platform = await createPlatform({ translate: translateOr });
  setPlatform(platform);
  await (platform.job ? runRenderJob(platform, platform.job) : startEditor(root));
}

const root = document.getElementById('root') ?? document.body;
main(root).catch((error: unknown) => {
  root.textContent = showError(error);
  console.error(error);
});
