import type { Message } from '../../../../formats/base/message.ts';
import { MaterialFlag, type Model, SkinKind, SphereMode } from '../../../../formats/pmx/model.ts';
import type { Actor } from '../../../document/project.ts';
import type { Pose } from '../../../playback/skeleton/pose.ts';
import { say } from './messages.ts';

/** Warnings for the parts of a model's look that glTF cannot represent. */
export function lossesOfModel({ name, kind }: Actor, { materials, vertices }: Model): Message[] {
  const losses = {
    'glb.toon': kind === 'model' && materials.some(({ toon, flags }) => toon >= 0 || flags & MaterialFlag.edge),
    'glb.sphere': materials.some(
      ({ sphereMode, sphereTexture }) => sphereMode !== SphereMode.off && sphereTexture >= 0,
    ),
    'glb.sdef': vertices.skinKinds.includes(SkinKind.sdef),
  };
  return Object.entries(losses).flatMap(([id, lost]) => (lost ? say(id as keyof typeof losses, { name }) : []));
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
