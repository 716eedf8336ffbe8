import { safeStem, withoutExtension } from '../../../formats/paths/safe-name.ts';
import { plainName } from '../../document/actor-names.ts';
import { countKeys, TRACK_GROUPS } from '../../document/clip.ts';
import { type Actor, clipOf, isPlaced, type Project, SCENE_CLIP } from '../../document/project.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { hasKeys } from '../open/default-model.ts';
import { performersAmong } from '../open/suited-actors.ts';

const CAMERA_STEM = 'camera';
export const CREDITS_FILE = 'credits.txt';

/** The file for each dancer, and for each stage or prop that moves. No two names are the same on any disk. */
export function motionFiles(project: Project, models: Models): Map<string, Actor> {
  const dancers = performersAmong(project, project.actors, models);
  const folded = (stem: string): string => stem.normalize('NFC').toLowerCase();
  const taken = new Set([CAMERA_STEM]);
  const moving = project.actors.filter(
    (actor) => dancers.includes(actor) || (actor.kind === 'model' && (hasKeys(project, actor) || isPlaced(actor))),
  );
  return new Map(
    moving.map((actor) => {
      const wanted = safeStem(plainName(actor));
      let stem = wanted;
      for (let number = 2; taken.has(folded(stem)); number++) stem = `${wanted} (${number})`;
      taken.add(folded(stem));
      return [`${stem}.vmd`, actor];
    }),
  );
}

export function cameraFile(project: Project): string | undefined {
  return countKeys(clipOf(project, SCENE_CLIP), TRACK_GROUPS.camera) > 0 ? `${CAMERA_STEM}.vmd` : undefined;
}

/** Never the song's own name: the folder may hold the original, to which the project would then apply its offset twice. */
export function songFile({ sound }: Project): string | undefined {
  return sound && `${safeStem(withoutExtension(sound.name))}_mmd.wav`;
}

export function hasNothingToExport(project: Project): boolean {
  return project.actors.length === 0 && !cameraFile(project) && !project.sound;
}
