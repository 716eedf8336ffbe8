import { lossyReadings } from '../../../formats/names/misreadings.ts';
import { addOutsideParent } from '../../document/actors.ts';
import { putKey } from '../../document/change-keys.ts';
import { type Actor, clipIdOf, findActor, type Project, trackOf, withTrack } from '../../document/project.ts';
import { emptyTrack } from '../../document/track.ts';
import { REST_KEYS } from '../../playback/sampling/sample-track.ts';
import { findBone } from '../../playback/skeleton/bind.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { say } from './messages.ts';
import type { OpenedModel } from './opened.ts';

/** MMD's name for no parent. */
const GROUND = '地面';

/** A .vac holds too little text to tell its code page for sure, so a name in it may have been read in the wrong one. */
const isMisread = (name: string, read: string): boolean => lossyReadings(name).includes(read);

/** Parents the accessory to the first of `holders` that has the bone. Undefined if none has it. */
function attach(
  project: Project,
  actor: Actor,
  name: string,
  holders: readonly Actor[],
  models: Models,
): Project | undefined {
  const bones = holders.flatMap((holder) => modelOf(models, holder)?.bones ?? []);
  const bone = findBone({ bones }, name) >= 0 ? name : bones.find((each) => isMisread(each.name, name))?.name;
  const holder = bone && holders.find((other) => findBone(modelOf(models, other) ?? { bones: [] }, bone) >= 0);
  if (!holder) return undefined;
  const [withParent, index] = addOutsideParent(project, { actor: holder.id, bone });
  return withTrack(withParent, clipIdOf(actor), putKey(emptyTrack('parent'), { frame: 0, values: [index] }));
}

/** Gives a new accessory its first key and the parent bone that its .vac names, or a notice if no model has it yet. */
export function placeAccessory(
  base: Project,
  actor: Actor,
  { name, vac }: OpenedModel,
  holders: readonly Actor[],
  models: Models,
): Project {
  const key = vac
    ? { frame: 0, values: [...vac.position, ...vac.rotation, vac.scale, 1], flags: [1, Number(vac.shadow)] }
    : REST_KEYS.accessory;
  const project = withTrack(base, clipIdOf(actor), putKey(emptyTrack('accessory'), key));
  const bone = vac?.parentBone;
  if (!bone || bone === GROUND || isMisread(GROUND, bone)) return project;
  const message = say('open.vacBone', { name: bone, actor: actor.id });
  const waiting: Project = {
    ...project,
    notices: [...project.notices, { code: 'not-carried-over', file: name, message }],
  };
  return attach(project, actor, bone, holders, models) ?? waiting;
}

/** Attaches the accessories that are waiting for a parent bone to newly added models. */
export function attachWaiting(start: Project, newcomers: readonly Actor[], models: Models): Project {
  let project = start;
  for (const notice of start.notices.filter(({ message }) => message.id === 'open.vacBone')) {
    const { name, actor: id } = notice.message.values;
    const actor = findActor(project, String(id));
    if (actor?.kind !== 'accessory' || trackOf(project, clipIdOf(actor), 'parent').chunks.length > 0) continue;
    const attached = attach(project, actor, String(name), newcomers, models);
    if (attached) project = { ...attached, notices: attached.notices.filter((other) => other !== notice) };
  }
  return project;
}
