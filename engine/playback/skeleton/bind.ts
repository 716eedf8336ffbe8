import { memoizePair } from '../../../formats/base/memoize.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { findExactName, findGarbledName } from '../../../formats/names/match-track-name.ts';
import type { Model, Named } from '../../../formats/pmx/model.ts';
import type { Clip } from '../../document/clip.ts';
import type { Track, TrackId } from '../../document/track.ts';
import { unitAxis } from './ik-chain.ts';

/** Which bone or morph each track drives. No two tracks of one kind share one. */
export type Binding = ReadonlyMap<TrackId, number>;

export function itemsFor(model: Pick<Model, 'bones' | 'morphs'>, track: Pick<Track, 'kind'>): readonly Named[] {
  return track.kind === 'morph' ? model.morphs : model.bones;
}

/** Whether the track names a bone or a morph. */
export function needsBinding({ kind, name }: Track): boolean {
  return kind === 'bone' || kind === 'morph' || kind === 'ik' || (kind === 'parent' && name !== '');
}

export function hasName(items: readonly Named[], name: string): boolean {
  return findExactName(items, name) !== undefined;
}

/** The bone with this name, or -1. */
export function findBone(model: Pick<Model, 'bones'>, name: string): number {
  return findExactName(model.bones, name) ?? -1;
}

/** Binds exact names first, then names that a VMD truncated or stored in another code page. */
export const bindClip = memoizePair((clip: Clip, model: Pick<Model, 'bones' | 'morphs'>): Binding => {
  const binding = new Map<TrackId, number>();
  const taken = new Set<string>();
  const exactMatch = (items: readonly Named[], track: Track): number | undefined => findExactName(items, track.name);
  for (const match of [exactMatch, findGarbledName]) {
    for (const [id, track] of clip.tracks) {
      if (binding.has(id) || !needsBinding(track)) continue;
      const index = match(itemsFor(model, track), track);
      if (index === undefined || taken.has(track.kind + index)) continue;
      binding.set(id, index);
      taken.add(track.kind + index);
    }
  }
  return binding;
});

/** The bone or morph that a track of the clip drives. */
export function boundItem(clip: Clip, model: Model | undefined, id: TrackId): Named | undefined {
  const track = clip.tracks.get(id);
  return model && track && itemsFor(model, track)[bindClip(clip, model).get(id) ?? -1];
}

/** The only axis that a bone track of the clip can rotate about, if its bone has one. */
export function boundAxis(clip: Clip, model: Model | undefined, id: TrackId): Vec3 | undefined {
  if (!model || clip.tracks.get(id)?.kind !== 'bone') return undefined;
  return unitAxis(model.bones[bindClip(clip, model).get(id) ?? -1]?.fixedAxis);
}
