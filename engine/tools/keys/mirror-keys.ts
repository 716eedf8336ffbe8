import * as z from 'zod/mini';
import type { KeyColumns } from '../../../formats/vmd/vmd.ts';
import { addOutsideParent } from '../../document/actors.ts';
import { putKeys, removeKeys, withOnlyKeys } from '../../document/change-keys.ts';
import { type Clip, type ClipId, withTracks } from '../../document/clip.ts';
import { extentIn, keysIn, rangesOfKeys } from '../../document/find-keys.ts';
import { clipsOfActor } from '../../document/library.ts';
import { mirrorColumns } from '../../document/mirror-columns.ts';
import { type Actor, clipOf, type Project, SCENE_CLIP, withClip } from '../../document/project.ts';
import { ALL_FRAMES, type FrameRange, type FrameRanges, NO_END } from '../../document/ranges.ts';
import { rangeParam } from '../../document/schemas.ts';
import type { TrackRanges } from '../../document/selection.ts';
import { NO_SELECTION, selectClips, selectedExtent, selectedTracks, selectionOf } from '../../document/selection.ts';
import { type Track, type TrackId, withoutKeys } from '../../document/track.ts';
import { keysPlaying, spliced } from '../../playback/sampling/split-track.ts';
import { fixedAxisOf } from '../edit/bound-tracks.ts';
import { defineEdit, type EditState } from '../edit/define-edit.ts';
import { AT_SELECTION, heldToEnd, ofTracks, ofWholeScene, reachOfKeys } from '../edit/footprint.ts';
import { withRangeSeams } from '../edit/seams.ts';
import { rangesInClip } from '../edit/timeline-view.ts';
import { mirroredFace } from '../face/mirror-face.ts';
import { aboutTheDancers } from './mirror-camera.ts';
import { createMirror, type Mirror } from './mirror-names.ts';
import { withContactsMirrored } from './move-contacts.ts';
import { selectsAllIn } from './plan-move.ts';

const params = z.object({
  range: z.optional(rangeParam),
  /** Mirrors the whole scene: every clip that plays, expression blocks, and the placement of each actor and strip. */
  whole: z.optional(z.boolean()),
});

type Params = z.infer<typeof params>;

/** The range to mirror as a whole, if the selection is a run of keys. Undefined for whole tracks and single keys. */
function mirroredRange(state: EditState, { range, whole }: Params): FrameRange | undefined {
  if (whole) return undefined;
  const parts = selectedTracks(state.project, state.selection);
  const extent = selectedExtent(state.project, state.selection);
  if (range || !extent || extent[0] === extent[1] || selectsAllIn(parts, [0, NO_END])) return range;
  return selectsAllIn(parts, extent) ? extent : undefined;
}

function withMirroredActors(project: Project, mirror: Mirror): Project {
  const actors = project.actors.map((actor): Actor => {
    const [[x, y, z], [pitch, yaw, roll]] = [actor.placement.position, actor.placement.rotation];
    const otherBone = (bone: string): string => mirror.outsideParent({ actor: actor.id, bone }).bone;
    const layers = actor.layers.map(({ mask, strips, ...layer }) => ({
      ...layer,
      ...(mask && { mask: { ...mask, bones: mask.bones.map(otherBone) } }),
      strips: strips.map(({ place, ...strip }) => ({
        ...strip,
        ...(place && { place: { ...place, x: 0 - place.x, yaw: 0 - place.yaw } }),
      })),
    }));
    return {
      ...actor,
      ...(actor.face && { face: mirroredFace(actor.face, (name) => mirror.morph(actor.id, name)) }),
      layers,
      placement: { ...actor.placement, position: [0 - x, y, z], rotation: [pitch, 0 - yaw, 0 - roll] },
    };
  });
  const formations = project.formations?.map(({ places, ...formation }) => ({
    ...formation,
    places: places.map(({ bend, ...place }) => ({ ...place, x: 0 - place.x, ...(bend && { bend: -bend }) })),
  }));
  return { ...project, actors, ...(formations && { formations }) };
}

/** Swaps left and right in the selected keys. They replace what the other side has on their frames. */
export const mirrorKeys = defineEdit({
  id: 'keys.mirror',
  label: 'Mirror keys',
  params,
  command: {
    name: 'mirror',
    help: 'swap left and right',
    params: ({ range, whole }) => ({ range, whole }),
  },
  inTimeline: { where: ({ whole }) => !whole },
  ...AT_SELECTION,
  locks: ({ whole }) => (whole ? 'carry' : 'skip'),
  footprint(state, given, models) {
    const { project, selection } = state;
    if (given.whole) return ofWholeScene(project);
    const [mirror, range] = [createMirror(project, models), mirroredRange(state, given)];
    const parts = selectedTracks(project, selection).flatMap((part) => {
      const { id, track: header } = mirror.row(part.clip, part.id, part.track);
      const other = clipOf(project, part.clip).tracks.get(id) ?? withoutKeys(header);
      const extents = part.ranges.map((each) => extentIn(part.track, [each])).filter((each) => each !== undefined);
      const reachIn = (track: Track): FrameRanges => {
        if (range) return [heldToEnd(project, range)];
        return selectsAllIn([part], [0, NO_END])
          ? ALL_FRAMES
          : extents.map((each) => reachOfKeys(project, track, each));
      };
      return [
        { ...part, ranges: reachIn(part.track) },
        { clip: part.clip, id, track: other, ranges: reachIn(other) },
      ];
    });
    return ofTracks(project, models, parts);
  },
  run(state, given, models) {
    const start = state.project;
    let project = start;
    const [mirror, range] = [createMirror(project, models), mirroredRange(state, given)];
    const otherOutsideParent = (index: number): number => {
      const outsideParent = project.outsideParents[index];
      const [next, found] = addOutsideParent(project, outsideParent && mirror.outsideParent(outsideParent));
      project = next;
      return found;
    };
    const mirrored = (source: Track, ranges?: FrameRanges): KeyColumns => {
      const keys = mirrorColumns(source.kind, keysIn(source, ranges));
      if (source.kind === 'parent') keys.values.set(keys.values.map(otherOutsideParent));
      return source.kind === 'camera' && !given.whole ? aboutTheDancers(start, models, keys) : keys;
    };
    const selected: TrackRanges[] = [];

    const swapKeys = (clipId: ClipId, rows: ReadonlyMap<TrackId, FrameRanges>): Clip => {
      const clip = clipOf(start, clipId);
      const staying = new Map(Array.from(clip.tracks, ([id, track]) => [id, removeKeys(track, rows.get(id) ?? [])]));
      // Each mirrored track takes the original's place in the order, so that mirroring twice writes the same file.
      const tracks = new Map<TrackId, Track>();
      for (const [from, source] of clip.tracks) {
        const left = staying.get(from);
        if (left?.chunks.length && !tracks.has(from)) tracks.set(from, left);
        if (left === source) continue;
        const { id, track: header } = mirror.row(clipId, from, source);
        const keys = mirrored(source, rows.get(from));
        const base = left?.chunks.length || keys.frames.length === 1 ? staying.get(id) : undefined;
        const track = putKeys(base?.chunks.length ? base : withoutKeys(header), keys);
        tracks.set(id, track);
        selected.push({ clip: clipId, id, ranges: rangesOfKeys(track, keys.frames) });
      }
      return selected.at(-1)?.clip === clipId ? { ...clip, tracks } : clip;
    };

    const swapRange = (clipId: ClipId, rows: ReadonlyMap<TrackId, FrameRanges>, frames: FrameRange): Clip => {
      const clip = clipOf(start, clipId);
      const sources = [...clip.tracks].filter(([id]) => rows.has(id));
      // A track whose motion moves to the other side, and that receives none, is at rest in the range.
      const inside = new Map(sources.map(([id, track]): [TrackId, Track] => [id, withoutKeys(track)]));
      for (const [from, source] of sources) {
        const { id, track: header } = mirror.row(clipId, from, source);
        const keys = mirrored(keysPlaying(source, frames, fixedAxisOf(start, models, clipId, from)));
        inside.set(id, withOnlyKeys(header, keys));
        selected.push({ clip: clipId, id, ranges: rangesInClip(start, clipId, frames) });
      }
      const changes = Array.from(inside, ([id, track]): [TrackId, Track] => {
        const old = clip.tracks.get(id) ?? withoutKeys(track);
        const reach = heldToEnd(start, frames);
        return [id, spliced(old, track, reach, fixedAxisOf(start, models, clipId, id))];
      });
      return withTracks(clip, changes);
    };

    const selection = given.whole
      ? selectClips(start, [SCENE_CLIP, ...start.actors.flatMap(clipsOfActor)])
      : state.selection;
    for (const [clipId, rows] of selection) {
      const clip = range ? swapRange(clipId, rows, range) : swapKeys(clipId, rows);
      project = withClip(project, clipId, clip);
    }
    if (!range) project = withContactsMirrored({ project: start, selection }, project, models);
    if (given.whole) return { project: withMirroredActors(project, mirror), selection: NO_SELECTION };
    const result = { project, selection: selectionOf(selected) };
    return range ? withRangeSeams(start, result, range) : result;
  },
});
