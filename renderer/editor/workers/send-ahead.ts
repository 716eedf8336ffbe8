import { diffProjects, type Patch, patchBytes } from '../../../engine/document/patch.ts';
import type { Project } from '../../../engine/document/project.ts';

const LARGE_BYTES = 2 ** 20;

/**
 * Sends each heavily changed clip in a message of its own, since copying them all at once would block the window.
 * Returns the project that the worker then has; one last, small patch leads from that to `wanted`.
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
    // Wait on an empty patch first, so that no large copy runs in the same task as the edit.
    if (sent === held) await receive(diffProjects(held, held));
    await receive(patch);
    sent = next;
  }
  return sent;
}
