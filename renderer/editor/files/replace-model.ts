import { type Actor, findActor } from '../../../engine/document/project.ts';
import { nameOfModel } from '../../../engine/files/open/add-opened.ts';
import { modelOf } from '../../../engine/playback/skeleton/models.ts';
import { glowingOn } from '../../../engine/tools/look/glowing-on.ts';
import { useAssets } from '../state/assets.ts';
import { edit, useEditor } from '../state/editor.ts';
import { pickModel } from './load.tsx';

/** Asks for a model file and swaps it in for the actor's model, keeping the motion. */
export async function replaceModel({ id, kind }: Actor, title: string): Promise<void> {
  const picked = (await pickModel(title, kind))?.found;
  if (!picked) return;
  const actor = findActor(useEditor.getState().project, id);
  const glowing = glowingOn(picked.asset.model, modelOf(useAssets.getState().models, actor), actor?.glowing);
  edit('actor.change', {
    actor: id,
    change: { name: nameOfModel(picked), asset: picked.asset.ref, textures: [], glowing },
  });
}
