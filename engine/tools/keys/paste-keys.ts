import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import { addOutsideParent } from '../../document/actors.ts';
import { overlayTrack, withOnlyKeys } from '../../document/change-keys.ts';
import { type ClipId, EMPTY_CLIP, withTracks } from '../../document/clip.ts';
import { columnsOf, shiftColumns } from '../../document/columns.ts';
import { mixedActors } from '../../document/library.ts';
import { mirrorColumns } from '../../document/mirror-columns.ts';
import { clipIdOf, clipOf, findActor, type Project, SCENE_CLIP } from '../../document/project.ts';
import type { FrameRange } from '../../document/ranges.ts';
import { frameParam } from '../../document/schemas.ts';
import { uniteSelections } from '../../document/selection.ts';
import { type Track, trackId, withoutKeys } from '../../document/track.ts';
import { holdsValues } from '../../document/track-kinds.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import { bindClip } from '../../playback/skeleton/bind.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { bindActor } from '../edit/bound-tracks.ts';
import { defineEdit, plannedOnce } from '../edit/define-edit.ts';
import { checkFrames } from '../edit/frame-limits.ts';
import { homeOf } from '../edit/key-home.ts';
import { withKeysShown } from '../edit/key-over-face.ts';
import { countNote, say } from '../edit/messages.ts';
import { type PlayedActor, playedKeys } from '../edit/played.ts';
import { filledWith, keySwitch, keyValues, ofRekeyings, type Rekeying, rekeyed } from '../edit/rekeying.ts';
import type { CopiedKeys } from './copy-keys.ts';
import { trackFinder } from './import-keys.ts';
import { type Landing, landedTrack, landingParams, landKeys, ofLanding, type Run, reachOfRun } from './landing.ts';
import { createMirror } from './mirror-names.ts';

/** Keys from one actor go to the chosen actor if it is the same kind. All others return to their original clips. */
function destinationOf(project: Project, copied: CopiedKeys, actorId: string | undefined): (clip: ClipId) => ClipId {
  const actorTracks = copied.tracks.filter(({ clip }) => clip !== SCENE_CLIP);
  const ofAccessory = actorTracks.some(({ id }) => id === 'accessory:' || id === 'parent:');
  const fits = (kind: string | undefined): boolean => kind === (ofAccessory ? 'accessory' : 'model');
  const sources = new Set(actorTracks.map(({ clip }) => clip));
  const chosen = findActor(project, actorId);
  const fallback = project.actors.find((actor) => fits(actor.kind));
  return (clip) => {
    if (clip === SCENE_CLIP) return clip;
    if (sources.size === 1 && chosen && fits(chosen.kind)) return clipIdOf(chosen);
    if (project.clips.has(clip)) return clip;
    if (sources.size === 1 && fallback) return clipIdOf(fallback);
    throw new InputError(say('edit.nowhereToPaste'));
  };
}

const params = z.object({
  copied: z.custom<CopiedKeys>(),
  frame: frameParam,
  actor: z.optional(z.string()),
  ...landingParams,
  /** Swaps left and right. */
  mirrored: z.optional(z.boolean()),
  /** Pastes onto this bone or morph. Exactly one track of that kind must have been copied. */
  onto: z.optional(z.object({ kind: z.enum(['bone', 'morph']), name: z.string() })),
});

function copiedOnto(copied: CopiedKeys, { kind, name }: Pick<Track, 'kind' | 'name'>): CopiedKeys {
  const sources = copied.tracks.filter(({ track }) => track.kind === kind);
  if (sources.length !== 1) throw new InputError(say('edit.pasteOntoOne'));
  return { ...copied, tracks: [{ ...sources[0], id: trackId(kind, name), track: { kind, name } }] };
}

type Params = z.infer<typeof params>;

interface Placed {
  readonly project: Project;
  readonly landing: Landing;
  readonly sources: readonly ClipId[];
}

/** The copied keys on their new frames and tracks, and the project with the outside parents that they refer to. */
function placed(start: Project, given: Params, models: Models): Placed {
  const { frame, actor, mirrored, onto, mode, blend } = given;
  const copied = onto ? copiedOnto(given.copied, onto) : given.copied;
  checkFrames(frame, frame + copied.length);
  let project = start;
  const mirror = createMirror(project, models);
  const finders = new Map(Array.from(project.clips, ([id, clip]) => [id, trackFinder(clip)]));
  const outsideParentIndex = (index: number): number => {
    const outsideParent = copied.outsideParents[index];
    const [next, found] = addOutsideParent(
      project,
      outsideParent && mirrored ? mirror.outsideParent(outsideParent) : outsideParent,
    );
    project = next;
    return found;
  };
  const destination = destinationOf(project, copied, actor);
  const all = copied.tracks.map((part): Run => {
    const clip = destination(part.clip);
    const { id: wanted, track: named } = mirrored && !onto ? mirror.row(clip, part.id, part.track) : part;
    const id = finders.get(clip)?.(wanted, named) ?? wanted;
    const keys = mirrored ? mirrorColumns(named.kind, part.keys) : part.keys;
    const values = named.kind === 'parent' ? keys.values.map(outsideParentIndex) : keys.values;
    const track = clipOf(project, clip).tracks.get(id) ?? withoutKeys(named);
    return {
      clip,
      id,
      track,
      lifted: [],
      moved: withOnlyKeys(track, shiftColumns({ ...keys, values }, frame)),
    };
  });
  const hasCameraKeys = all.some(({ track }) => track.kind === 'camera');
  const follows = all.find(({ clip, track }) => hasCameraKeys && clip === SCENE_CLIP && track.kind === 'parent');
  const landing: Landing = {
    runs: all.filter((run) => run !== follows),
    span: [frame, frame + copied.length],
    replaces: mode === 'push' || (mode === 'replace' && copied.length > 0),
    blend,
    follows: follows?.moved,
    push: mode === 'push' ? { from: frame, by: copied.length + 1 } : undefined,
  };
  return { project, landing, sources: copied.tracks.map(({ clip }) => clip) };
}

/** For each component of a value: a thousandth of a unit, or about a tenth of a degree. */
const PASTE_TOLERANCE = 0.001;

/** In a mix, routes pasted keys to whichever clip makes them play as they did when copied. */
function pastedInMix(played: PlayedActor, run: Run, landing: Landing): Rekeying[] {
  const { kind } = run.track;
  const index =
    kind === 'visibility' ? 0 : bindClip(withTracks(EMPTY_CLIP, [[run.id, run.moved]]), played.model).get(run.id);
  if (index === undefined || !(kind === 'bone' || kind === 'morph' || kind === 'ik' || kind === 'visibility'))
    return [];
  const [channel, { span }] = [{ kind, index }, landing];
  if (span[0] === span[1]) {
    const { values, flags } = sampleKey(run.moved, span[0]);
    return [
      holdsValues(kind)
        ? keySwitch(played, channel, span[0], Boolean(flags?.[0]))
        : keyValues(played, channel, span[0], () => values),
    ];
  }
  const home = homeOf(played, channel, span);
  if (!home.adds) {
    const own = { ...run, clip: home.clip, id: home.id, track: home.track };
    const change = (): Track => landedTrack(played.project, own, landing, home.fixedAxis);
    return [{ home, reach: reachOfRun(played.project, own, landing), change, selected: [span] }];
  }
  const blend = holdsValues(kind) ? 0 : landing.blend;
  const reach: FrameRange = [Math.max(0, span[0] - blend), span[1] + blend];
  const ends = [reach[0] - 1, reach[1] + 1].filter((frame) => frame >= 0).map((frame) => played.sample(channel, frame));
  const wanted = overlayTrack(withOnlyKeys(run.moved, columnsOf(kind, ends)), run.moved);
  const change = (): Track =>
    filledWith(played, home, reach, (frame) => sampleKey(wanted, frame, home.fixedAxis), PASTE_TOLERANCE);
  return [{ home, reach: [reach], change, selected: [span] }];
}

interface Paste {
  readonly project: Project;
  /** The keys that go into the open clips as they are. */
  readonly landing: Landing;
  readonly mix?: { readonly played: PlayedActor; readonly rekeyings: readonly Rekeying[]; readonly lost: number };
}

function planPaste({ project, landing, sources }: Placed, models: Models): Paste {
  const actor = mixedActors(project).find(
    (each) => modelOf(models, each) && landing.runs.some(({ clip }) => clip === clipIdOf(each)),
  );
  if (!actor || landing.push) return { project, landing };
  const [open, played] = [clipIdOf(actor), playedKeys(project, actor, bindActor(project, models, actor.id).model)];
  // Keys copied within an additive layer are offsets, and are pasted unchanged.
  const adds = actor.layers.some((layer) => layer.adds && layer.strips.some(({ clip }) => clip === open));
  if (adds && sources.includes(open)) return { project, landing };
  const parts = landing.runs.filter(({ clip }) => clip === open).map((run) => pastedInMix(played, run, landing));
  const mix = { played, rekeyings: parts.flat(), lost: parts.filter((part) => part.length === 0).length };
  return { project, landing: { ...landing, runs: landing.runs.filter(({ clip }) => clip !== open) }, mix };
}

/** Morph keys that are pasted by themselves play over blocks. Those that come along with a dance stay under them. */
function shownOverFace(project: Project, { project: start, landing }: Placed, models: Models): Project {
  const { runs, span, push } = landing;
  if (push || runs.some(({ track }) => track.kind !== 'morph')) return project;
  return start.actors.reduce((next, actor) => {
    const model = modelOf(models, actor);
    if (!model) return next;
    const own = runs.flatMap(({ clip, id, moved }) => (clip === clipIdOf(actor) ? [[id, moved] as const] : []));
    return withKeysShown(next, actor, model, [...bindClip(withTracks(EMPTY_CLIP, own), model).values()], span);
  }, project);
}

const plan = plannedOnce(({ project }, given: Params, models) => {
  const whole = placed(project, given, models);
  return { ...planPaste(whole, models), whole };
});

export const pasteKeys = defineEdit({
  id: 'keys.paste',
  label: 'Paste keys',
  params,
  inTimeline: true,
  aim: (_, { frame, copied }) => [frame, frame + copied.length],
  locks: () => 'refuse',
  footprint(state, given, models) {
    const { project, landing, mix } = plan(state, given, models);
    return [...ofLanding(project, landing, models), ...(mix ? ofRekeyings(mix.played, mix.rekeyings) : [])];
  },
  run(state, given, models) {
    const { project, landing, mix, whole } = plan(state, given, models);
    const landed = landKeys(project, landing, models);
    if (!mix) return { ...landed, project: shownOverFace(landed.project, whole, models) };
    const result = rekeyed(landed, mix.played, mix.rekeyings);
    const notes = [...(landed.notes ?? []), ...countNote('edit.notInModel', mix.lost)];
    return {
      project: shownOverFace(result.project, whole, models),
      selection: uniteSelections(landed.selection, result.selection),
      notes,
    };
  },
});
