import { modelOf } from '../engine/animation/evaluator.ts';
import { hasCamera } from '../engine/direction/shots.ts';
import type { Clip } from '../engine/document/clip.ts';
import { countKeys } from '../engine/document/clip.ts';
import type { Actor } from '../engine/document/project.ts';
import type { TrackKind } from '../engine/document/track.ts';
import type { ExportPart } from '../engine/export/export-parts.ts';
import { withoutPart } from '../engine/export/export-parts.ts';
import { hasKeys, numberOfModel } from '../engine/open/default-model.ts';
import type { Scene } from '../engine/open/open-scene.ts';
import type { OpenedMotion } from '../engine/open/opened.ts';

/** What a VMD or a VPD was given. */
export interface Written {
  readonly actor: Actor | undefined;
  readonly tracks: ExportPart;
  /** The input that it replaces, whose other keys stay. */
  readonly replaces?: OpenedMotion;
  /** Files of which nothing is written are there to be looked at, or were ruled out by a flag. */
  readonly isChosen?: boolean;
}

const KINDS: readonly TrackKind[] = ['bone', 'morph', 'camera', 'light', 'shadow'];

/** Such as "14,160 bone keys and 1 morph key". Empty for none. */
function keysIn(clips: readonly Clip[]): string {
  const counts = KINDS.flatMap((kind) => {
    const count = clips.reduce((sum, clip) => sum + countKeys(clip, [kind]), 0);
    return count > 0 ? `${count.toLocaleString('en')} ${kind} ${count === 1 ? 'key' : 'keys'}` : [];
  });
  return new Intl.ListFormat('en').format(counts);
}

/** A line for each input with keys that the output does not hold, or that it holds unedited. */
export function leftOut(
  { project, models, motions, source }: Scene,
  { actor, tracks, replaces, isChosen }: Written,
): string[] {
  const restOf = (clip: Clip, isOwn: boolean): Clip =>
    isOwn ? withoutPart(clip, tracks, modelOf(models, actor)) : clip;
  const ofFiles = [...motions].flatMap(([motion, actors]) => {
    const rest = [
      restOf(
        motion.model,
        actors.some((id) => id === actor?.id),
      ),
      restOf(motion.scene, true),
    ];
    const isUnused = rest[0] === motion.model && rest[1] === motion.scene;
    const keys = keysIn(rest);
    if (keys === '') return [];
    if (motion === replaces) return `kept as they were: its ${keys}`;
    return isUnused && isChosen ? [] : `left out: ${keys} of ${motion.name}`;
  });
  if (!source || isChosen) return ofFiles;
  const others = source.project.actors.filter(
    (other) => other.kind === 'model' && other.id !== actor?.id && hasKeys(project, other),
  );
  const parts = [
    ...others.map((other) => `model ${numberOfModel(project, other)}, "${other.name}"`),
    ...(tracks !== 'camera' && hasCamera(source.project) ? ['the camera'] : []),
  ];
  return parts.length > 0 ? [...ofFiles, `left out of ${source.name}: ${parts.join('; ')}`] : ofFiles;
}
