import { diffProjects, type Patch, patchBytes } from '../../../engine/document/patch.ts';
import type { Project } from '../../../engine/document/project.ts';

const LARGE_BYTES = 2 ** 20;

/**
 * Sends each clip that has changed much in a message of its own, since copying all of them at once would hold up the window.
 * Gives the project that the worker then has, from which a last, small patch leads to `wanted`.
 */
export async function sendAhead(
  held: Project,
  wanted: Project,
  receive: (patch: Patch) => Promise<unknown>,
): Promise<Project> {
  let sent = held;
  for (const [id, clip] of wanted.clips) {
    if (sent.clips.get(id) === clip) continue;
    const next = { ...sent, clips: new Map(sent.clips).set(id, clip) };
    const patch = diffProjects(sent, next);
    if (patchBytes(patch) < LARGE_BYTES) continue;
    // The first waits too, since it is asked for in the task that made the change.
    if (sent === held) await receive(diffProjects(held, held));
    await receive(patch);
    sent = next;
  }
  return sent;
}
