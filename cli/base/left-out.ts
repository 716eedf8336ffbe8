import { plainName } from '../../engine/document/actor-names.ts';
import { type Clip, countKeys, EMPTY_CLIP } from '../../engine/document/clip.ts';
import type { Actor, ActorId } from '../../engine/document/project.ts';
import { VMD_RECORD_KINDS } from '../../engine/document/track-kinds.ts';
import { type ExportPart, onlyPart, withoutPart } from '../../engine/files/export/export-parts.ts';
import { hasKeys, numberOfModel } from '../../engine/files/open/default-model.ts';
import type { Scene } from '../../engine/files/open/open-scene.ts';
import type { OpenedMotion } from '../../engine/files/open/opened.ts';
import { hasCamera } from '../../engine/playback/scene/shots.ts';
import { modelOf } from '../../engine/playback/skeleton/models.ts';

/** Which keys were written to a VMD or a VPD. */
export interface Written {
  readonly actor: Actor | undefined;
  readonly tracks: ExportPart;
  /** The input file that the output overwrites, whose other keys are kept. */
  readonly replaces?: OpenedMotion;
  /** If true, wholly unwritten inputs get no warning: they were for reference, or a flag ruled them out. */
  readonly isChosen?: boolean;
}

/** Such as "14,160 bone keys and 1 morph key". Empty for none. */
function keysIn(clips: readonly Clip[]): string {
  const counts = VMD_RECORD_KINDS.flatMap((kind) => {
    const count = clips.reduce((sum, clip) => sum + countKeys(clip, [kind]), 0);
    return count > 0 ? `${count.toLocaleString('en')} ${kind} ${count === 1 ? 'key' : 'keys'}` : [];
  });
  return new Intl.ListFormat('en').format(counts);
}

/** Warnings about input keys that were left out or kept unedited, and about keys added to an overwritten file. */
export function leftOut(
  { project, models, motions, source }: Scene,
  { actor, tracks, replaces, isChosen }: Written,
): string[] {
  const restOf = (clip: Clip, isWritten: boolean): Clip =>
    isWritten ? withoutPart(clip, tracks, modelOf(models, actor)) : clip;
  const isOwn = (actors: readonly ActorId[]): boolean => actors.some((id) => id === actor?.id);
  const ofFiles = [...motions].flatMap(([motion, actors]) => {
    const rest = [restOf(motion.model, isOwn(actors)), restOf(motion.scene, true)];
    const isUnused = rest[0] === motion.model && rest[1] === motion.scene;
    const keys = keysIn(rest);
    if (keys === '') return [];
    if (motion === replaces) return `kept as they were: its ${keys}`;
    return isUnused && isChosen ? [] : `left out: ${keys} of ${motion.name}`;
  });
  const joined = [...motions].flatMap(([motion, actors]) => {
    const keys = tracks === 'camera' ? motion.scene : isOwn(actors) ? motion.model : EMPTY_CLIP;
    return motion !== replaces && onlyPart(keys, tracks, modelOf(models, actor)).tracks.size > 0 ? motion.name : [];
  });
  if (replaces && joined.length > 0) ofFiles.push(`now also holds keys of ${joined.join(', ')}`);
  if (!source || isChosen) return ofFiles;
  const others = source.project.actors.filter(
    (other) => other.kind === 'model' && other.id !== actor?.id && hasKeys(project, other),
  );
  const parts = [
    ...others.map((other) => `model ${numberOfModel(project, other)}, "${plainName(other)}"`),
    ...(tracks !== 'camera' && hasCamera(source.project) ? ['the camera'] : []),
  ];
  return parts.length > 0 ? [...ofFiles, `left out of ${source.name}: ${parts.join('; ')}`] : ofFiles;
}
