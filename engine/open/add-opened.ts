import type { Message } from '../../formats/message.ts';
import type { Models } from '../animation/evaluator.ts';
import { modelOf } from '../animation/evaluator.ts';
import { dancersOf } from '../direction/performance.ts';
import { addActor, withActor } from '../document/actors.ts';
import { changed } from '../document/change-layers.ts';
import {
  type Clip,
  type ClipId,
  countKeys,
  lastFrameOfClip,
  onlyKinds,
  TRACK_GROUPS,
  type TrackGroup,
} from '../document/clip.ts';
import type { Strip } from '../document/layers.ts';
import { stripsOf } from '../document/layers.ts';
import { addToLibrary, clipsOfActor, isMixed } from '../document/library.ts';
import {
  type Actor,
  type ActorId,
  type AssetRef,
  clipIdOf,
  clipOf,
  findActor,
  type Notice,
  type Project,
  SCENE_CLIP,
} from '../document/project.ts';
import { NO_SELECTION } from '../document/selection.ts';
import type { TrackKind } from '../document/track.ts';
import { applyEdit } from '../edits/apply-edit.ts';
import { importKeys, rivalKinds } from '../edits/import-keys.ts';
import { pastePose } from '../edits/pose-edits.ts';
import { relayered } from '../edits/strip-address.ts';
import { addStrip } from '../edits/strip-edits.ts';
import { poseFromClip } from '../io/pose-clip.ts';
import { withoutRestTracks } from '../mix/channels.ts';
import { say } from './messages.ts';
import type { Opened, OpenedModel, OpenedMotion } from './opened.ts';
import { attachWaiting, placeAccessory } from './place-accessory.ts';

export interface AddOptions {
  /** Takes the motions that have no model before them. By default the first model. */
  readonly actor?: ActorId;
  /** Takes every motion, whatever comes before it. */
  readonly forceActor?: boolean;
  /** Removes the keys that were there before. The files' own keys always merge, the later winning. */
  readonly replace?: boolean;
  /** Where a motion's frame 0 goes. */
  readonly at?: number;
  /** Where a pose goes. */
  readonly poseAt?: number;
  /** Takes only this part of each motion. */
  readonly tracks?: TrackGroup;
  /** Where a motion goes: by default into the model's keys. One that plays a mix always gets it as a strip. */
  readonly into?: 'keys' | 'layer' | 'library';
  /** In a mix: the clip whose strips play the motion in its place. It stays in the library. */
  readonly inPlaceOf?: ClipId;
  /** Leaves out the tracks that hold only rest values, of which a face file may have hundreds. */
  readonly skipRest?: boolean;
}

export interface Added {
  readonly project: Project;
  /** The model that was added or given keys last. A stage or a prop that got no keys gives way to a dancer. */
  readonly actor: ActorId | undefined;
  /** Which actor each motion went to. */
  readonly targets: ReadonlyMap<OpenedMotion, ActorId>;
  /** Whether a motion met keys of its own kind that were there before. */
  readonly overlaps: boolean;
  /** Those keys: for each clip, the kinds that replacing would remove. */
  readonly rivals: ReadonlyMap<ClipId, readonly TrackKind[]>;
  /** The clips of a mix whose place a motion could take, the likeliest first. */
  readonly replaceable: readonly ClipId[];
  readonly notes: readonly Message[];
}

function withNotice(project: Project, notice: Notice): Project {
  return { ...project, notices: [...project.notices, notice] };
}

/** The offset and the beats belong to a song, and leave with it. */
function withSong(project: Project, sound: AssetRef): Project {
  if (!project.sound || project.sound.hash === sound.hash) return { ...project, sound };
  const { soundOffset: _offset, beats: _beats, ...rest } = project;
  return { ...rest, sound };
}

export function nameOfModel({ name, asset, vac }: OpenedModel): string {
  return (vac?.name ?? (asset.kind === 'model' ? asset.model.name : '')).trim() || name.replace(/\.\w+$/, '');
}

/** A motion that was opened first is waiting for a model. */
function addModel(project: Project, item: OpenedModel): [Project, Actor] {
  const given = { kind: item.asset.kind, name: nameOfModel(item), asset: item.asset.ref };
  const waiting = given.kind === 'model' ? project.actors.find((actor) => !actor.asset) : undefined;
  return waiting ? [withActor(project, waiting.id, given), waiting] : addActor(project, given);
}

function onNewLayer(project: Project, actor: ActorId, keys: Clip, at: number): Project {
  const [added, clip] = addToLibrary(project, keys);
  const layer = findActor(added, actor)?.layers.length ?? 0;
  return addStrip.run({ project: added, selection: NO_SELECTION }, { actor, layer, clip, at }, new Map()).project;
}

const movesBones = (clip: Clip): boolean => countKeys(withoutRestTracks(clip), ['bone']) > 0;

/** A dance takes the place of a dance, and a face that of a face. The longest comes first. */
function replaceableClips(project: Project, actor: Actor, keys: Clip): ClipId[] {
  return clipsOfActor({ ...actor, layers: actor.layers.filter(({ adds }) => !adds) })
    .filter((id) => clipOf(project, id).tracks.size > 0 && movesBones(clipOf(project, id)) === movesBones(keys))
    .sort((a, b) => lastFrameOfClip(clipOf(project, b)) - lastFrameOfClip(clipOf(project, a)));
}

/** The clip's first strip plays the keys whole, from `at` or from where it starts. Its other strips go. */
function inPlaceOf(start: Project, actor: Actor, old: ClipId, keys: Clip, at: number | undefined): Project {
  const [project, clip] = addToLibrary(start, keys);
  const first = stripsOf(actor.layers).find((strip) => strip.clip === old);
  const whole = { from: null, to: null, skip: null, loops: null, ...(at && { at }) };
  const replaced = (strip: Strip): Strip[] =>
    strip === first ? [changed({ ...strip, clip }, whole)] : strip.clip === old ? [] : [strip];
  const layers = actor.layers.map((layer) => ({ ...layer, strips: layer.strips.flatMap(replaced) }));
  return relayered({ project, selection: NO_SELECTION }, actor, layers, clip).project;
}

/** Puts files together: motions go to the model before them, or the first model. `models` must hold the new ones. */
export function addOpened(start: Project, opened: readonly Opened[], models: Models, options: AddOptions = {}): Added {
  const scene = opened.findLast((item) => item.kind === 'scene');
  const base = scene?.project ?? start;
  let project = base;
  const added = new Map<Opened, Actor>();
  for (const item of opened) {
    if (item.kind !== 'model') continue;
    const [next, actor] = addModel(project, item);
    project = next;
    added.set(item, actor);
  }
  const isModel = (actor: Actor | undefined): boolean => actor?.kind === 'model';
  const chosen = scene ? undefined : findActor(project, options.actor);
  const forced = options.forceActor ? findActor(project, options.actor) : undefined;
  const firstOfScene = findActor(project, scene?.project.actors.find(isModel)?.id);
  let current = [forced, firstOfScene, ...added.values(), chosen, ...project.actors].find(isModel);

  let overlaps = false;
  const targets = new Map<OpenedMotion, ActorId>();
  const replaced = new Set<string>();
  const [met, replaceable, notes] = [new Map<ClipId, TrackKind[]>(), new Set<ClipId>(), [] as Message[]];
  let swaps = options.inPlaceOf;
  const addKeys = (item: OpenedMotion, clip: ClipId, keys: Clip): void => {
    const isPose = item.kind === 'pose';
    const rivals = isPose ? [] : rivalKinds(keys).filter((kind) => !replaced.has(clip + kind));
    const hasOld = (kind: TrackKind): boolean => onlyKinds(clipOf(base, clip), [kind]).tracks.size > 0;
    const old = rivals.filter(hasOld);
    overlaps ||= old.length > 0;
    if (old.length > 0) met.set(clip, [...(met.get(clip) ?? []), ...old]);
    const at = (isPose ? options.poseAt : options.at) ?? 0;
    const params = { clip, keys, at, replace: options.replace ? rivals : [] };
    const imported = applyEdit(importKeys, params, { project, selection: NO_SELECTION }, models);
    project = imported.project;
    notes.push(...(imported.notes ?? []));
    for (const kind of [...rivals, ...Array.from(keys.tracks.values(), (track) => track.kind)])
      replaced.add(clip + kind);
  };

  for (const item of opened) {
    const actor = added.get(item);
    if (item.kind === 'model' && actor) {
      const holders = [current, ...project.actors].flatMap((other) => findActor(project, other?.id) ?? []);
      if (isModel(actor)) current = forced ?? actor;
      else project = placeAccessory(project, actor, item, holders, models);
    } else if (item === scene) {
      current = forced ?? firstOfScene ?? current;
    } else if (item.kind === 'scene') {
      project = withNotice(project, { code: 'not-carried-over', file: item.name, message: say('open.otherProject') });
    } else if (item.kind === 'image') {
      project = { ...project, stage: { ...project.stage, backgroundImage: item.image.ref } };
    } else if (item.kind === 'sound') {
      project = withSong(project, item.file.ref);
    } else if (item.kind === 'video') {
      project = { ...project, reference: { file: item.file.ref, offset: 0 } };
    } else if (item.kind === 'motion' || item.kind === 'pose') {
      const part = (clip: Clip): Clip => (options.tracks ? onlyKinds(clip, TRACK_GROUPS[options.tracks]) : clip);
      const [modelKeys, sceneKeys] = [part(item.model), part(item.scene)];
      if (modelKeys.tracks.size > 0 && options.into === 'library') [project] = addToLibrary(project, modelKeys);
      else if (modelKeys.tracks.size > 0) {
        current = findActor(project, item.actor) ?? current;
        if (!current) [project, current] = addActor(project, { kind: 'model', name: item.name.replace(/\.\w+$/, '') });
        const model = modelOf(models, current);
        const overMix = isMixed(current) && item.kind === 'motion';
        overlaps ||= overMix;
        if (overMix) for (const clip of replaceableClips(base, current, modelKeys)) replaceable.add(clip);
        if (overMix && swaps !== undefined && replaceableClips(project, current, modelKeys).includes(swaps)) {
          project = inPlaceOf(project, current, swaps, modelKeys, options.at);
          swaps = undefined;
        } else if (overMix || options.into === 'layer')
          project = onNewLayer(project, current.id, modelKeys, options.at ?? 0);
        else if (isMixed(current) && model) {
          const pose = { actor: current.id, frame: options.poseAt ?? 0, pose: poseFromClip(modelKeys, 0, model) };
          project = applyEdit(pastePose, pose, { project, selection: NO_SELECTION }, models).project;
        } else addKeys(item, clipIdOf(current), options.skipRest ? withoutRestTracks(modelKeys) : modelKeys);
        targets.set(item, current.id);
      }
      for (const clip of item.others?.map(part) ?? [])
        if (clip.tracks.size > 0) [project] = addToLibrary(project, clip);
      if (sceneKeys.tracks.size > 0 && options.into !== 'library') addKeys(item, SCENE_CLIP, sceneKeys);
      for (const message of item.warnings)
        project = withNotice(project, { code: 'damaged-file', file: item.name, message });
    }
  }
  const newcomers = [...added.values()].flatMap(({ id }) => findActor(project, id) ?? []);
  const dancers = new Set<ActorId | undefined>(dancersOf(project, models).map(({ id }) => id));
  const isIdleNewcomer = newcomers.some(({ id }) => id === current?.id && ![...targets.values()].includes(id));
  const dancer = isIdleNewcomer
    ? [current, ...newcomers.toReversed(), chosen].find((actor) => dancers.has(actor?.id))
    : undefined;
  const found = { targets, overlaps, rivals: met, replaceable: [...replaceable], notes };
  return { project: attachWaiting(project, newcomers, models), actor: (dancer ?? current)?.id, ...found };
}
