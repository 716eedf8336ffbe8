import type { Message } from '../../../formats/base/message.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { changed } from '../../document/change-layers.ts';
import { type Clip, type ClipId, countKeys, filterTracks, lastFrameOfClip, onlyKinds } from '../../document/clip.ts';
import { countKeysIn } from '../../document/find-keys.ts';
import { type Strip, stripsOf } from '../../document/layers.ts';
import { addToLibrary, clipsOfActor, isMixed } from '../../document/library.ts';
import type { Actor, ActorId, Project } from '../../document/project.ts';
import { clipIdOf, clipOf, findActor, SCENE_CLIP, withClip } from '../../document/project.ts';
import { shiftRanges } from '../../document/ranges.ts';
import { NO_SELECTION } from '../../document/selection.ts';
import type { TrackKind } from '../../document/track-kinds.ts';
import { mouthMorphs } from '../../playback/face/mouth-shapes.ts';
import { passagesOf } from '../../playback/face/sung-ranges.ts';
import { isAnimated } from '../../playback/mixing/channels.ts';
import { boundTracks } from '../../playback/sampling/motion.ts';
import { bindClip } from '../../playback/skeleton/bind.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { applyEdit } from '../../tools/apply-edit.ts';
import { addStrip } from '../../tools/clips/strip-edits.ts';
import { relayered } from '../../tools/edit/strip-address.ts';
import { importKeys, rivalKinds } from '../../tools/keys/import-keys.ts';
import { pastePose } from '../../tools/pose/pose-edits.ts';
import { poseFromClip } from '../vmd/pose-clip.ts';
import { say } from './messages.ts';
import { isFaceBone, meantKeys, movingPart, roleOf } from './motion-role.ts';

export interface KeyOptions {
  /** Removes the existing keys. Keys from the opened files always merge with each other, and the later file wins. */
  readonly replace?: boolean;
  /** The frame on which a motion starts. */
  readonly at?: number;
  /** The frame on which a pose is keyed. */
  readonly poseAt?: number;
  /** A pose's bones get automatic curves. */
  readonly ease?: boolean;
  /** Where a motion goes: by default into the model's keys. A model that plays a mix always gets it as a strip. */
  readonly into?: 'keys' | 'layer' | 'library';
  /** In a mix: the clip that the motion replaces in its strips. That clip stays in the library. */
  readonly inPlaceOf?: ClipId;
  /** True skips all tracks that hold only rest values; false, none. By default, those that would overwrite others. */
  readonly skipRest?: boolean;
}

/** How the files' keys overlapped the keys already in the project. */
export interface Overlaps {
  /** Whether a motion met existing keys of its own kind. */
  overlaps: boolean;
  /** For each clip with such keys, the track kinds that replacing would remove. */
  readonly rivals: Map<ClipId, TrackKind[]>;
  /** The clips of a mix that a motion could replace, most likely first. */
  readonly replaceable: ClipId[];
  readonly notes: Message[];
}

/** A file's keys for one actor, or for the scene. */
export interface Delivery {
  readonly actor?: ActorId;
  readonly keys: Clip;
  readonly isPose: boolean;
}

function onNewLayer(project: Project, actor: ActorId, keys: Clip, at: number): Project {
  const [added, clip] = addToLibrary(project, keys);
  const layer = findActor(added, actor)?.layers.length ?? 0;
  return addStrip.run({ project: added, selection: NO_SELECTION }, { actor, layer, clip, at }, new Map()).project;
}

const movesBody = (clip: Clip): boolean => roleOf(clip) !== 'face' && countKeys(movingPart(clip), ['bone']) > 0;

/** A dance can replace a dance, and a face motion a face motion. The longest clip comes first. */
function replaceableClips(project: Project, actor: Actor, keys: Clip): ClipId[] {
  return clipsOfActor({ ...actor, layers: actor.layers.filter(({ adds }) => !adds) })
    .filter((id) => clipOf(project, id).tracks.size > 0 && movesBody(clipOf(project, id)) === movesBody(keys))
    .sort((a, b) => lastFrameOfClip(clipOf(project, b)) - lastFrameOfClip(clipOf(project, a)));
}

/** Makes the old clip's first strip play all of `keys`, from `at` if given, and removes its other strips. */
function inPlaceOf(start: Project, actor: Actor, old: ClipId, keys: Clip, at: number | undefined): Project {
  const [project, clip] = addToLibrary(start, keys);
  const first = stripsOf(actor.layers).find((strip) => strip.clip === old);
  const whole = { from: null, to: null, skip: null, loops: null, ...(at && { at }) };
  const replaced = (strip: Strip): Strip[] =>
    strip === first ? [changed({ ...strip, clip }, whole)] : strip.clip === old ? [] : [strip];
  const layers = actor.layers.map((layer) => ({ ...layer, strips: layer.strips.flatMap(replaced) }));
  return relayered({ project, selection: NO_SELECTION }, actor, layers, clip).project;
}

/** The track kinds that a file is meant to replace. Its rest keys are no reason to delete a dance or a face. */
function kindsReplacedBy({ actor, keys, isPose }: Delivery): TrackKind[] {
  if (isPose) return [];
  if (actor === undefined || movingPart(keys).tracks.size === 0) return rivalKinds(keys);
  return rivalKinds(roleOf(keys) === 'face' ? onlyKinds(movingPart(keys), ['morph']) : movingPart(keys));
}

/** Removes the face bone tracks that a face motion animates, and keeps the other bones. */
function withoutGaze(clip: Clip, face: Clip): Clip {
  return filterTracks(clip, (track, id) => !(isFaceBone(track) && movingPart(face).tracks.has(id)));
}

/** Whether a row of syllables would play in place of some of the clip's lip keys, placed at a frame. */
function isUnderSyllables(actor: Actor, model: Model, keys: Clip, at: number): boolean {
  const sung = shiftRanges(passagesOf(actor.face?.syllables ?? []), -at);
  const mouth = sung.length > 0 ? mouthMorphs(model, actor) : [];
  return boundTracks(model, keys, 'morph').some(
    ({ track, index }) => mouth.includes(index) && isAnimated(track) && countKeysIn(track, sung) > 0,
  );
}

/** Adds files' keys to the project, in order. `base` is the project before any of the files were added. */
export function addKeys(
  base: Project,
  start: Project,
  deliveries: readonly Delivery[],
  models: Models,
  options: KeyOptions,
): Overlaps & { project: Project } {
  const met: Overlaps = { overlaps: false, rivals: new Map(), replaceable: [], notes: [] };
  const replaced = new Set<string>();
  let [project, swaps] = [start, options.inPlaceOf];

  const intoClip = (delivery: Delivery, clip: ClipId): void => {
    const { actor, isPose } = delivery;
    const together = deliveries.filter((other) => other.actor === actor);
    const at = (isPose ? options.poseAt : options.at) ?? 0;
    const rivals = kindsReplacedBy(delivery).filter((kind) => !replaced.has(clip + kind));
    const old = rivals.filter((kind) => countKeys(clipOf(base, clip), [kind]) > 0);
    met.overlaps ||= old.length > 0;
    if (old.length > 0) met.rivals.set(clip, [...(met.rivals.get(clip) ?? []), ...old]);
    // All replaced kinds are removed before the first file is added, so that no file deletes another's keys.
    const gone = options.replace ? together.flatMap(kindsReplacedBy) : [];
    const staying = filterTracks(clipOf(base, clip), ({ kind }) => !gone.includes(kind));
    const others = [staying, ...together.flatMap((other) => (other === delivery ? [] : other.keys))];
    const isWhole = isPose || actor === undefined || options.skipRest === false;
    const keys = isWhole
      ? delivery.keys
      : meantKeys(options.skipRest ? movingPart(delivery.keys) : delivery.keys, others);
    const isFirst = delivery === together[0];
    if (isFirst && options.replace) {
      const faces = together.filter((other) => !other.isPose && roleOf(other.keys) === 'face');
      project = withClip(
        project,
        clip,
        faces.reduce((left, face) => withoutGaze(left, face.keys), clipOf(project, clip)),
      );
    }
    const params = { clip, keys, at, replace: isFirst ? [...new Set(gone)] : [] };
    const imported = applyEdit(importKeys, params, { project, selection: NO_SELECTION }, models);
    project = imported.project;
    met.notes.push(...(imported.notes ?? []));
    for (const kind of rivals) replaced.add(clip + kind);
  };

  for (const delivery of deliveries) {
    const { keys, isPose } = delivery;
    const actor = findActor(project, delivery.actor);
    const model = modelOf(models, actor);
    const overMix = actor && isMixed(actor) && !isPose;
    if (overMix) {
      met.overlaps = true;
      met.replaceable.push(...replaceableClips(base, actor, keys).filter((clip) => !met.replaceable.includes(clip)));
    }
    if (actor && model && !isPose && isUnderSyllables(actor, model, keys, options.at ?? 0))
      met.notes.push(say('open.underSyllables', { name: keys.name }));
    if (!actor) intoClip(delivery, SCENE_CLIP);
    else if (overMix && swaps !== undefined && replaceableClips(project, actor, keys).includes(swaps)) {
      project = inPlaceOf(project, actor, swaps, keys, options.at);
      swaps = undefined;
    } else if (overMix || options.into === 'layer') {
      const below = clipsOfActor(actor).map((clip) => clipOf(project, clip));
      project = onNewLayer(project, actor.id, roleOf(keys) === 'face' ? meantKeys(keys, below) : keys, options.at ?? 0);
    } else if (isMixed(actor) && model) {
      const pose = { actor: actor.id, frame: options.poseAt ?? 0, pose: poseFromClip(keys, 0, model) };
      project = applyEdit(pastePose, pose, { project, selection: NO_SELECTION, ease: options.ease }, models).project;
    } else if (isPose && model && options.ease && !options.replace) {
      const pose = {
        actor: actor.id,
        frame: options.poseAt ?? 0,
        pose: { ...poseFromClip(keys, 0, model), morphs: [] },
      };
      project = applyEdit(pastePose, pose, { project, selection: NO_SELECTION, ease: true }, models).project;
      // Morphs, and bones that the model lacks, are added as any other keys are.
      const bound = bindClip(keys, model);
      const others = filterTracks(keys, ({ kind }, id) => kind !== 'bone' || !bound.has(id));
      intoClip({ ...delivery, keys: others }, clipIdOf(actor));
    } else intoClip(delivery, clipIdOf(actor));
  }
  return { ...met, project };
}
