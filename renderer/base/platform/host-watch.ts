import { create } from 'zustand';
import type { Projects } from './projects.ts';

const PROBE_AGAIN_MS = 2000;

/** True while the host does not answer. A browser window outlives a host that has died; Electron's does not. */
export const useHostGone = create<boolean>(() => false);

let nextProbe: ReturnType<typeof setTimeout> | undefined;

/** One call can also fail by itself, as when the computer wakes from sleep, so the host is asked the simplest thing. */
export async function probeHost(): Promise<boolean> {
  const isGone = await fetch('api/start', { method: 'POST', body: '{}' }).then(
    ({ ok }) => !ok,
    () => true,
  );
  useHostGone.setState(isGone);
  clearTimeout(nextProbe);
  if (isGone) nextProbe = setTimeout(probeHost, PROBE_AGAIN_MS);
  return isGone;
}

/** A journal that fails is a reason to save. Where the cause is that the host has died, `useHostGone` alone reports it. */
export function apartFromHostLoss(projects: Projects): Projects {
  return {
    ...projects,
    createRecorder: (options) =>
      projects.createRecorder({
        ...options,
        onStatus: (failure) => void probeHost().then((isGone) => isGone || options.onStatus(failure)),
      }),
  };
}
