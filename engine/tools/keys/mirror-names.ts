import type { Named } from '../../../formats/pmx/model.ts';
import type { ClipId } from '../../document/clip.ts';
import { type ActorId, findActor, type OutsideParent, type Project } from '../../document/project.ts';
import { type TrackHeader, type TrackId, trackId } from '../../document/track.ts';
import { nameMirror, withName } from '../../playback/body/mirror-names.ts';
import { itemsFor } from '../../playback/skeleton/bind.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { modelOfClip } from '../edit/bound-tracks.ts';

/** Maps tracks and outside parents to their opposite sides, using the names in the project's models. */
export interface Mirror {
  row(clip: ClipId, id: TrackId, track: TrackHeader): { readonly id: TrackId; readonly track: TrackHeader };
  outsideParent(outsideParent: OutsideParent): OutsideParent;
  morph(actor: ActorId, name: string): string;
}

export function createMirror(project: Project, models: Models): Mirror {
  const mirrors = new Map<readonly Named[] | undefined, (name: string) => string>();
  const otherName = (items: readonly Named[] | undefined, name: string): string => {
    const mirror = mirrors.get(items) ?? nameMirror(items);
    mirrors.set(items, mirror);
    return mirror(name);
  };
  return {
    row(clip, id, track) {
      const model = modelOfClip(project, models, clip);
      const name = otherName(model && itemsFor(model, track), track.name);
      // Keep the id's suffix, which distinguishes tracks whose names decode to the same text.
      return {
        id: trackId(track.kind, name) + id.slice(trackId(track.kind, track.name).length),
        track: withName(track, name),
      };
    },
    morph: (actor, name) => otherName(modelOf(models, findActor(project, actor))?.morphs, name),
    outsideParent: ({ actor, bone }) => ({
      actor,
      bone: otherName(modelOf(models, findActor(project, actor))?.bones, bone),
    }),
  };
}
