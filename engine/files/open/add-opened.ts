import { withoutExtension } from '../../../formats/paths/safe-name.ts';
import { addActor, withActor } from '../../document/actors.ts';
import { isBuiltInStage, withStageShadow } from '../../document/built-in-stage.ts';
import { type Clip, onlyKinds, TRACK_GROUPS, type TrackGroup } from '../../document/clip.ts';
import { withFinish } from '../../document/finish.ts';
import { addToLibrary, clipsOfActor } from '../../document/library.ts';
import type { Actor, ActorId, AssetRef, Notice, Project } from '../../document/project.ts';
import { clipOf, findActor } from '../../document/project.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { changeLookAt } from '../../tools/look/look-edits.ts';
import { addKeys, type Delivery, type KeyOptions, type Overlaps } from './add-keys.ts';
import { groundShadowOf } from './is-stage.ts';
import { say } from './messages.ts';
import type { Opening, PlanOptions } from './motion-choices.ts';
import type { Opened, OpenedModel, OpenedMotion, Recipient } from './opened.ts';
import { attachWaiting, placeAccessory } from './place-accessory.ts';
import { actorOfRecipient, type MotionPlan, planMotions } from './plan-motions.ts';
import { performersAmong, suitedActors } from './suited-actors.ts';

export interface AddOptions extends PlanOptions, KeyOptions {
  /** Overrides the plan for who gets each motion. A motion with no recipient goes to the library. */
  readonly recipients?: ReadonlyMap<OpenedMotion, readonly Recipient[]>;
  /** Takes only this part of each motion. */
  readonly tracks?: TrackGroup;
}

export interface Added extends Readonly<Overlaps> {
  readonly project: Project;
  /** The model that was last added or given keys, preferring a dancer to a stage or a prop. */
  readonly actor: ActorId | undefined;
  /** The actor that each model among the files became. */
  readonly added: ReadonlyMap<Opened, Actor>;
  /** Where the planner sent each motion, before `recipients`. */
  readonly plan: MotionPlan;
  /** The actors that got each motion. */
  readonly targets: ReadonlyMap<OpenedMotion, readonly ActorId[]>;
}

function withNotice(project: Project, notice: Notice): Project {
  return { ...project, notices: [...project.notices, notice] };
}

/** Sets the song. A different song also clears the offset, beats and sections, which belonged to the old one. */
function withSong(project: Project, sound: AssetRef): Project {
  if (!project.sound || project.sound.hash === sound.hash) return { ...project, sound };
  const { soundOffset: _offset, beats: _beats, sections: _sections, ...rest } = project;
  return { ...rest, sound };
}

export function nameOfModel({ name, asset, vac }: OpenedModel): string {
  return (vac?.name ?? (asset.kind === 'model' ? asset.model.name : '')).trim() || withoutExtension(name);
}

/** Adds the models. A motion that was opened earlier without a model gets the first new model that suits it. */
function addModels(start: Project, opened: readonly Opened[], models: Models): [Project, Map<Opened, Actor>] {
  const items = opened.filter((item) => item.kind === 'model');
  const fieldsOf = (item: OpenedModel) => ({
    kind: item.asset.kind,
    name: nameOfModel(item),
    asset: item.asset.ref,
    ...groundShadowOf(item),
  });
  const takes = new Map<OpenedModel, Actor>();
  for (const waiting of start.actors.filter(({ asset, kind }) => !asset && kind === 'model')) {
    const free = items.filter((item) => !takes.has(item));
    const trial = free.map((item): Actor => ({ ...waiting, ...fieldsOf(item) }));
    const [suited] = suitedActors(start, trial, models, clipOf(start, clipsOfActor(waiting)[0]));
    if (suited) takes.set(free[trial.indexOf(suited)], waiting);
  }
  let project = start;
  const added = new Map<Opened, Actor>();
  for (const item of items) {
    const waiting = takes.get(item);
    const [next, actor] = waiting
      ? [withActor(project, waiting.id, fieldsOf(item)), { ...waiting, ...fieldsOf(item) }]
      : addActor(project, fieldsOf(item));
    project = isBuiltInStage(actor) ? withStageShadow(next) : next;
    added.set(item, actor);
  }
  return [project, added];
}

/** Adds everything in the files other than models and keys. */
function addRest(start: Project, { opened, added, models }: Opening, { actor: chosen, poseAt }: AddOptions): Project {
  const scene = opened.findLast((item) => item.kind === 'scene');
  let project = start;
  let holder = [...added.values()].find(({ kind }) => kind === 'model')?.id ?? chosen;
  for (const item of opened) {
    const actor = added.get(item);
    if (actor?.kind === 'model') holder = actor.id;
    else if (item.kind === 'model' && actor) {
      const holders = [findActor(project, holder) ?? [], ...project.actors].flat();
      project = placeAccessory(project, actor, item, holders, models);
    } else if (item === scene) holder = undefined;
    else if (item.kind === 'scene') {
      project = withNotice(project, { code: 'not-carried-over', file: item.name, message: say('open.otherProject') });
    } else if (item.kind === 'image') {
      project = { ...project, stage: { ...project.stage, backgroundImage: item.image.ref } };
    } else if (item.kind === 'sound') project = withSong(project, item.file.ref);
    else if (item.kind === 'cube')
      project = changeLookAt(project, poseAt, (look) => ({ ...look, table: item.file.ref }));
    else if (item.kind === 'video') project = { ...project, reference: { file: item.file.ref, offset: 0 } };
    for (const skipped of item.origin?.skipped ?? [])
      project = withNotice(project, { code: 'damaged-file', ...skipped });
    if (item.kind === 'motion' && item.authors) {
      const others = project.finish?.sources?.filter(({ file }) => file !== item.name) ?? [];
      project = withFinish(project, { sources: [...others, { file: item.name, authors: item.authors }] });
    }
    if (item.kind === 'motion' || item.kind === 'pose' || item.kind === 'model') {
      for (const message of item.warnings ?? [])
        project = withNotice(project, { code: 'damaged-file', file: item.name, message });
    }
  }
  return attachWaiting(project, [...added.values()], models);
}

/** Adds opened files to a project, sending each motion where `planMotions` says. `models` must include new ones. */
export function addOpened(start: Project, opened: readonly Opened[], models: Models, options: AddOptions = {}): Added {
  const base = opened.findLast((item) => item.kind === 'scene')?.project ?? start;
  let [project, added] = addModels(base, opened, models);
  const opening = { project, opened, added, models };
  const plan: MotionPlan = options.into === 'library' ? new Map() : planMotions(opening, options);
  const part = (clip: Clip): Clip => (options.tracks ? onlyKinds(clip, TRACK_GROUPS[options.tracks]) : clip);
  const [deliveries, targets] = [[] as Delivery[], new Map<OpenedMotion, ActorId[]>()];
  let waiting: Actor | undefined;

  const actorsFor = (motion: OpenedMotion): ActorId[] => {
    const given = options.recipients?.get(motion)?.flatMap((each) => actorOfRecipient(opening, each)?.id ?? []);
    const assignment = plan.get(motion);
    if (given || !assignment) return given ?? [];
    if (assignment.actor !== undefined) return [assignment.actor];
    if (!waiting) [project, waiting] = addActor(project, { kind: 'model', name: withoutExtension(motion.name) });
    return [waiting.id];
  };

  for (const item of opened) {
    if (item.kind !== 'motion' && item.kind !== 'pose') continue;
    const [keys, isPose] = [part(item.model), item.kind === 'pose'];
    const actors = keys.tracks.size > 0 ? actorsFor(item) : [];
    if (actors.length > 0) targets.set(item, actors);
    deliveries.push(...actors.map((actor) => ({ actor, keys, isPose })));
    for (const clip of [...(actors.length === 0 ? [keys] : []), ...(item.others?.map(part) ?? [])])
      if (clip.tracks.size > 0) [project] = addToLibrary(project, clip);
    if (part(item.scene).tracks.size > 0 && options.into !== 'library')
      deliveries.push({ keys: part(item.scene), isPose });
  }

  const keyed = addKeys(base, addRest(project, opening, options), deliveries, models, options);
  const touched = opened.flatMap((item) => added.get(item)?.id ?? targets.get(item as OpenedMotion) ?? []).toReversed();
  const candidates = [...touched, options.actor]
    .flatMap((id) => findActor(keyed.project, id) ?? [])
    .filter(({ kind }) => kind === 'model');
  const performers = performersAmong(keyed.project, keyed.project.actors, models);
  const actor = candidates.find((each) => performers.includes(each)) ?? performers[0] ?? candidates[0];
  return { ...keyed, actor: actor?.id, added, plan, targets };
}

/** Converts an actor of the result to a recipient that stays valid if the files are added to another project. */
export function recipientOf({ added }: Pick<Added, 'added'>, id: ActorId): Recipient {
  const [item] = [...added].find(([, actor]) => actor.id === id) ?? [];
  return item?.kind === 'model' ? item : id;
}
