import type { Model } from '../../../formats/pmx/model.ts';
import { withActor } from '../../document/actors.ts';
import { withOnlyKeys } from '../../document/change-keys.ts';
import { type Clip, EMPTY_CLIP, filterTracks, lastFrameOfClip, withTracks } from '../../document/clip.ts';
import { columnsOf } from '../../document/columns.ts';
import { followersOf, followingOf, leadOf, relinked } from '../../document/following.ts';
import type { Following, KeptContacts } from '../../document/layers.ts';
import { addToLibrary } from '../../document/library.ts';
import { type ActorId, clipOf, type Project } from '../../document/project.ts';
import { uniteRanges } from '../../document/ranges.ts';
import { emptyTrack, type Track, type TrackId, trackId } from '../../document/track.ts';
import { NO_ROTATION } from '../../math/rotations.ts';
import { framesOf } from '../../math/signals.ts';
import { sparseIndices } from '../../math/sparse-indices.ts';
import { legScale } from '../../playback/fitting/fit-feet.ts';
import { fittedMotion } from '../../playback/fitting/fitted-motion.ts';
import { isSameBody, sourceModelOf } from '../../playback/group/followed-layer.ts';
import { bonesOfContacts } from '../../playback/group/kept-contacts.ts';
import { clipMotion } from '../../playback/sampling/motion.ts';
import { bindClip } from '../../playback/skeleton/bind.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { sourceOfMotion } from '../contacts/arm-frames.ts';
import { armRanges } from '../contacts/arm-ranges.ts';
import { correctArms } from '../contacts/correct-arms.ts';
import type { Correction } from '../contacts/correction.ts';
import type { Progress } from '../reduce/refit.ts';
import { danceClips } from './stored-body.ts';

/** In a quaternion's components: about a tenth of a degree. */
const TOLERANCE = 0.001;

function tracksOf(model: Model, { bones, ranges, offsets }: Correction): [TrackId, Track][] {
  const widened = uniteRanges(ranges.map(([first, last]) => [Math.max(0, first - 1), last + 1]));
  return bones.flatMap((bone, joint): [TrackId, Track][] => {
    if (bone < 0) return [];
    const keys = widened.flatMap((range) => {
      const rows = framesOf(range, (frame) => [0, 0, 0, ...(offsets.get(frame)?.[joint] ?? NO_ROTATION)]);
      return sparseIndices(rows, TOLERANCE).map((at) => ({ frame: range[0] + at, values: rows[at] }));
    });
    const { name } = model.bones[bone];
    return [[trackId('bone', name), withOnlyKeys(emptyTrack('bone', name), columnsOf('bone', keys))]];
  });
}

/** The clips `made` and `offsets` of `KeptContacts`. */
function contactsOf(clip: Clip, source: Model, model: Model, progress: Progress): [Clip, Clip] {
  const theirs = clipMotion(source, clip);
  const corrections = correctArms({
    ...{ model, last: lastFrameOfClip(clip), ranges: armRanges(clip, model), progress },
    motion: fittedMotion(source, theirs, model, clipMotion(model, clip)),
    source: sourceOfMotion(source, clipMotion(source, clip), legScale(source, model)),
  });
  const [binding, watched] = [bindClip(clip, source), bonesOfContacts(source)];
  const { tracks } = filterTracks(clip, ({ kind }, id) => kind === 'bone' && watched.includes(binding.get(id) ?? -1));
  const offsets = corrections.flatMap((correction) => tracksOf(model, correction));
  return [{ ...EMPTY_CLIP, tracks }, withTracks(EMPTY_CLIP, offsets)];
}

/** Works out how these followers keep the dance's contacts. Followers with one model and one lead share the work. */
export function withContacts(start: Project, models: Models, ids: readonly ActorId[], progress?: Progress): Project {
  const known = new Map<string, Following['contacts']>();
  let project = start;
  start.actors
    .filter(({ id }) => ids.includes(id))
    .forEach((actor, done) => {
      const [model, follows, lead] = [modelOf(models, actor), followingOf(actor), leadOf(start, actor)];
      if (!model || !follows || !lead || !actor.asset) return;
      const [source, key] = [sourceModelOf(start, follows), `${actor.asset.hash} ${lead.id}`];
      const danced = isSameBody(source, model) || known.has(key) ? [] : danceClips(start, lead);
      const clips = danced.flatMap((clip, at): KeptContacts[] => {
        const report: Progress = (fraction) => progress?.((done + (at + fraction) / danced.length) / ids.length);
        const kept = contactsOf(clipOf(start, clip), source, model, report);
        if (kept[1].tracks.size === 0) return [];
        const [made, offsets] = kept.map((keys) => {
          const [next, id] = addToLibrary(project, keys);
          project = next;
          return id;
        });
        return [{ clip, made, offsets }];
      });
      const contacts = known.get(key) ?? { model: actor.asset.hash, clips };
      known.set(key, contacts);
      project = withActor(project, actor.id, { layers: relinked(actor.layers, (old) => ({ ...old, contacts })) });
    });
  return project;
}

/** Works out again the contacts that a lead's followers keep, after an edit has rewritten all her keys. */
export function withFollowersContacts(project: Project, models: Models, lead: ActorId): Project {
  const keeping = followersOf(project, lead).filter(
    (actor) => followingOf(actor)?.contacts?.model === actor.asset?.hash,
  );
  return withContacts(
    project,
    models,
    keeping.map(({ id }) => id),
  );
}
