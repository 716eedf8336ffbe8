import * as z from 'zod/mini';
import { overlayTrack } from '../../document/change-keys.ts';
import { EMPTY_CLIP, lastFrameOfClip, withTracks } from '../../document/clip.ts';
import { clipOf, withClip } from '../../document/project.ts';
import { ALL_FRAMES } from '../../document/ranges.ts';
import { selectionOf } from '../../document/selection.ts';
import { emptyTrack, type Track, trackId } from '../../document/track.ts';
import { holdsValues } from '../../document/track-kinds.ts';
import { multiply } from '../../math/rotations.ts';
import { quatAt } from '../../math/transform.ts';
import { add, vec3At } from '../../math/vectors.ts';
import { ancestorsOf, standardBone } from '../../playback/body/body.ts';
import { standInModel, withStrays } from '../../playback/body/stand-in.ts';
import { firstMove } from '../../playback/sampling/first-move.ts';
import { type Motion, restSkeleton } from '../../playback/sampling/motion.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import { itemsFor } from '../../playback/skeleton/bind.ts';
import { findTrack, modelOfClip } from '../edit/bound-tracks.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { ofTracks } from '../edit/footprint.ts';
import { bakeMotion } from '../reduce/bake-motion.ts';

/** Whether the standard bone `name` is an ancestor of `other`. Tracks are more often mapped to their parents. */
function carries(name: string, other: string): boolean {
  const model = standInModel();
  const [upper, lower] = [name, other].map((each) => standardBone(model, each));
  return upper >= 0 && lower >= 0 && ancestorsOf(model, lower).includes(upper);
}

/** `base` with the motion of both tracks: rotations are composed, and translations and weights are added. */
function combined(base: Track, added: Track): Track {
  const id = trackId(base.kind, base.name);
  const guess = withTracks(EMPTY_CLIP, [[id, { ...base, chunks: overlayTrack(added, base).chunks }]]);
  const model = withStrays({ ...standInModel(), bones: [] }, [guess]);
  const [outer, inner] = carries(added.name, base.name) ? [added, base] : [base, added];
  const motion: Motion = (frame, into) => {
    const [a, b] = [outer, inner].map((track) => sampleKey(track, frame).values);
    restSkeleton(into);
    if (base.kind === 'morph') into.pose.morphWeights[0] = a[0] + b[0];
    else into.keyed.set([...add(vec3At(a, 0), vec3At(b, 0)), ...multiply(quatAt(a, 3), quatAt(b, 3))]);
  };
  return bakeMotion({ model, motion, last: lastFrameOfClip(guess), guess }).clip.tracks.get(id) ?? base;
}

/** Moves a track's keys to another bone or morph. If that one is already animated, the two motions are combined. */
export const renameTrack = defineEdit({
  id: 'tracks.rename',
  label: 'Map track',
  params: z.object({ clip: z.string(), id: z.string(), name: z.string() }),
  footprint({ project }, { clip, id, name }, models) {
    const track = clipOf(project, clip).tracks.get(id);
    const rows = track
      ? [
          { id, track },
          { id: trackId(track.kind, name), track: { ...track, name } },
        ]
      : [];
    return ofTracks(
      project,
      models,
      rows.map((row) => ({ ...row, clip, ranges: ALL_FRAMES })),
    );
  },
  run(state, { clip: clipId, id: from, name }, models) {
    const clip = clipOf(state.project, clipId);
    const track = clip.tracks.get(from);
    if (!track) return state;
    const { kind } = track;
    const model = modelOfClip(state.project, models, clipId);
    const index = model ? itemsFor(model, track).findIndex((item) => item.name === name) : -1;
    const id = model && index >= 0 ? findTrack(clip, model, kind, index).id : trackId(kind, name);
    const base = (id !== from && clip.tracks.get(id)) || emptyTrack(kind, name);
    const [baseMoves, moves] = [base, track].map((each) => firstMove(each) !== undefined);
    const joined = !baseMoves
      ? { ...base, chunks: track.chunks }
      : !moves
        ? base
        : holdsValues(kind)
          ? overlayTrack(base, track)
          : combined(base, track);
    const renamed = withTracks(clip, [
      [from, undefined],
      [id, joined],
    ]);
    return {
      project: withClip(state.project, clipId, renamed),
      selection: selectionOf([{ clip: clipId, id, ranges: ALL_FRAMES }]),
    };
  },
});
