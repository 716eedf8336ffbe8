import { type ClipId, lastFrameOfClip } from '../../../engine/document/clip.ts';
import { clipsOfActor, isMixed } from '../../../engine/document/library.ts';
import { type Actor, clipOf, type Project, SCENE_CLIP } from '../../../engine/document/project.ts';
import { selectionOf } from '../../../engine/document/selection.ts';
import { lastFrameBeforeStrays } from '../../../engine/document/stray-keys.ts';
import { strayKeysOf } from '../../../engine/files/checks/stray-keys.ts';
import { editAll, editing, history } from '../../editor/state/editor.ts';

export function strayRows(project: Project, clips: readonly ClipId[]): Parameters<typeof selectionOf>[0] {
  return clips.flatMap((clip) => strayKeysOf(clipOf(project, clip)).map(({ id, ranges }) => ({ clip, id, ranges })));
}

/** Deletes an actor's stray keys, or the scene's. Strips in a mix have their own length, so they are trimmed too. */
export function deleteStrays(actor: Actor | undefined): void {
  const { project } = history.committed;
  const layers = actor && isMixed(actor) ? actor.layers : [];
  const trims = layers.flatMap(({ strips }, layer) =>
    strips.flatMap(({ clip, to = Infinity }, strip) => {
      const [end, last] = [lastFrameBeforeStrays, lastFrameOfClip].map((of) => of(clipOf(project, clip)));
      return end < last && to > end
        ? editing('strips.change', { actor: actor?.id ?? '', layer, strip, change: { to: end } })
        : [];
    }),
  );
  const rows = strayRows(project, actor ? clipsOfActor(actor) : [SCENE_CLIP]);
  // The rows are in each clip's own frames, so run the edit as if the actor were being edited alone.
  editAll('keys.delete', [...trims, editing('keys.delete', {}, selectionOf(rows), actor ? [actor.id] : [])]);
}
