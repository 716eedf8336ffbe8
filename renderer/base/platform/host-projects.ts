import type { OpenedScene } from '../../../engine/files/open/opened.ts';
import { journalLoss } from '../../../engine/files/project/journal/read-journal.ts';
import { namingAsync } from '../../../formats/base/message.ts';
import { ask, grantedFile, handOver } from './host-client.ts';
import { createRecorder } from './journal-recorder.ts';
import type { Projects } from './projects.ts';

/** In base 64, a JPEG starts with `/9j/` and a WebP with `UklG`. */
function dataUrlOf(base64: string): string {
  const type = base64.startsWith('/9j/') ? 'jpeg' : base64.startsWith('UklG') ? 'webp' : 'png';
  return `data:image/${type};base64,${base64}`;
}

export const HOST_PROJECTS: Projects = {
  save: ({ path, stamp }, bytes, options) => handOver('saveProject', { path, stamp, force: options?.force }, bytes),
  async recent() {
    const entries = await ask('recentProjects', {});
    return entries.map((entry) => ({ ...entry, thumbnail: entry.thumbnail && dataUrlOf(entry.thumbnail) }));
  },
  openRecent: async (path) => grantedFile(await ask('openRecent', { path })),
  forgetRecent: async (path) => void (await ask('forgetRecent', { path })),
  createRecorder,
  orphans: () => ask('orphans', {}),
  async restore({ id, name, file }, load) {
    const journal = grantedFile(await ask('openOrphan', { id }));
    const loss = await namingAsync(journal.path ?? journal.name, async () => journalLoss(await journal.read()));
    const damage = loss && { loss, keptAt: (await ask('keepOrphan', { id })).path };
    const { opened, failures } = await load([journal]);
    const scene = opened.find((item): item is OpenedScene => item.kind === 'scene');
    if (!scene) throw failures[0];
    // The project's file may have been saved after the damage, so a plain Save must not write over it.
    return { ...scene, name, file: damage ? undefined : file, recoveredFrom: id, damage };
  },
  discard: async ({ id }) => void (await ask('discardJournal', { id })),
};
