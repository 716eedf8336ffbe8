// The platform with no editor around it. Tests reach it as `window.platform`.
import * as cp932 from '../../../formats/text/cp932.ts';
import { createPlatform } from '../../../renderer/base/shells/create-platform.ts';
import { switchLanguage } from '../../../renderer/base/translation/translate.ts';
import { showModal } from './modal.tsx';

const platform = await createPlatform();
const seen = { keys: [] as string[], dropped: undefined };
addEventListener('keydown', (event) => seen.keys.push(event.key));
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  seen.dropped = platform.droppedFiles(event.dataTransfer);
});

const askWorker = () =>
  new Promise((resolve) => {
    new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }).onmessage = ({ data }) => resolve(data);
  });

const { job } = platform;
if (job?.input === 'echo') {
  void job.warn('first\nwarning');
  await job.finish(await (await platform.launchFiles())[0].read());
} else if (job?.input === 'fail') await job.fail('a.pmx: no good');
else if (job?.input === 'throw') setTimeout(() => JSON.parse('{'));
else if (job?.input === 'vanish') location.replace('about:blank');
else if (job?.input === 'wait') await job.warn('waiting');
else await platform.saveSettings({ hasAdapter: Boolean(await navigator.gpu.requestAdapter()) });

// This comes last, so that a test which waits for `platform` finds the page ready.
Object.assign(window, { platform, seen, switchLanguage, askWorker, showModal, cp932 });
