import type { Message } from '../../../../formats/base/message.ts';
import { isGltfName } from '../../../../formats/paths/asset-types.ts';
import { MaterialFlag } from '../../../../formats/pmx/model.ts';
import { actorName } from '../../../document/actor-names.ts';
import { countKeys } from '../../../document/clip.ts';
import { type Actor, clipOf, type Project, SCENE_CLIP } from '../../../document/project.ts';
import { kindsWhere } from '../../../document/track-kinds.ts';
import { type Models, modelOf } from '../../../playback/skeleton/models.ts';
import { say } from './messages.ts';

const isUsed = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));

function hasLook(project: Project): boolean {
  const { look, shots = [] } = project;
  const isChosen = look !== undefined && (look.base !== 'mmd' || Object.keys(look).length > 1);
  const keys = countKeys(
    clipOf(project, SCENE_CLIP),
    kindsWhere(({ subject }) => subject === 'look'),
  );
  return isChosen || keys > 0 || shots.some((shot) => shot.look);
}

/** What the project has that a PMM has no place for. `actors` are those that are to be written. */
export function lossesOfPmm(project: Project, models: Models, actors: readonly Actor[]): Message[] {
  const { stage, markers, beats, sections, shots, reference } = project;
  const ofScene = {
    'handover.look': hasLook(project),
    'handover.finish': Object.entries(project.finish ?? {}).some(
      ([field, value]) => !['sources', 'credits', 'language'].includes(field) && isUsed(value),
    ),
    'handover.notes': markers?.length || beats || sections?.length || shots?.some(({ name }) => name) || reference,
    'handover.background': ![0, 1].some((level) => stage.background.every((channel) => channel === level)),
    'handover.backdrop': stage.backgroundImage,
    'handover.effects': actors.some(({ carrier }) => carrier !== undefined),
  };
  const orders = actors.filter(({ kind }) => kind === 'model').map(({ drawOrder }) => drawOrder);
  const ofActors = actors.flatMap((actor) => {
    const values = { name: actorName(project, actor) };
    if (isGltfName(actor.asset?.name ?? '')) return say('handover.gltf', values);
    const isBetween = actor.asset && actor.drawOrder > Math.min(...orders) && actor.drawOrder < Math.max(...orders);
    const casts = modelOf(models, actor)?.materials.some(({ flags }) => flags & MaterialFlag.groundShadow);
    return [
      ...(actor.kind === 'accessory' && isBetween ? [say('handover.drawOrder', values)] : []),
      ...(stage.groundShadow && actor.groundShadow === false && casts ? [say('handover.groundShadow', values)] : []),
    ];
  });
  return [
    ...Object.entries(ofScene).flatMap(([id, isLost]) => (isLost ? say(id as keyof typeof ofScene) : [])),
    ...ofActors,
  ];
}
