import { create } from 'zustand';
import type { Projects } from './projects.ts';

const PROBE_AGAIN_MS = 2000;

/** True while the host does not answer. A browser window outlives a host that has died; Electron's does not. */
export const useHostGone = create<boolean>(() => false);

let nextProbe: ReturnType<typeof setTimeout> | undefined;

/** Returns whether the host is gone. One failed call is no proof: that also happens on waking from sleep. */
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

/** Hides journal failures that a dead host caused, since `useHostGone` already reports those. */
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
