import type { Message } from '../../../../formats/base/message.ts';
import { MaterialFlag, type Model, SkinKind, SphereMode } from '../../../../formats/pmx/model.ts';
import type { Actor } from '../../../document/project.ts';
import type { Pose } from '../../../playback/skeleton/pose.ts';
import { say } from './messages.ts';

const LOSES = {
  'glb.toon': ({ materials }, { kind }) =>
    kind === 'model' && materials.some(({ toon, flags }) => toon >= 0 || flags & MaterialFlag.edge),
  'glb.sphere': ({ materials }) =>
    materials.some(({ sphereMode, sphereTexture }) => sphereMode !== SphereMode.off && sphereTexture >= 0),
  'glb.sdef': ({ vertices }) => vertices.skinKinds.includes(SkinKind.sdef),
} satisfies Record<string, (model: Model, actor: Actor) => boolean>;

/** A warning for each part of the models' looks that glTF cannot represent, which names all that lose it. */
export function lossesOfModels(exported: readonly { readonly actor: Actor; readonly model: Model }[]): Message[] {
  return (Object.keys(LOSES) as (keyof typeof LOSES)[]).flatMap((id) => {
    const names = exported.filter(({ actor, model }) => LOSES[id](model, actor)).map(({ actor }) => actor.name);
    return names.length > 0 ? say(id, { name: names.join(', ') }) : [];
  });
}

/** Returns a function that checks each pose for animation that glTF cannot play, and warns once for each kind. */
export function lossWatcher({ name }: Actor, { morphs }: Model, warnings: Message[]): (pose: Pose) => void {
  const unplayed = [...morphs.keys()].filter((morph) => ['material', 'uv'].includes(morphs[morph].kind));
  const said = new Set<string>();
  const note = (id: 'glb.morphs' | 'glb.opacity'): void => {
    if (!said.has(id)) warnings.push(say(id, { name }));
    said.add(id);
  };
  return ({ morphWeights, opacity }) => {
    if (unplayed.some((morph) => morphWeights[morph] !== 0)) note('glb.morphs');
    if (opacity > 0 && opacity < 1) note('glb.opacity');
  };
}
