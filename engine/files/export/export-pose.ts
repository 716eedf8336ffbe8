import { InputError, type Message } from '../../../formats/base/message.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { writeVpd } from '../../../formats/vpd/write-vpd.ts';
import { putKey } from '../../document/change-keys.ts';
import { type Clip, withTracks } from '../../document/clip.ts';
import { findActor, type Project } from '../../document/project.ts';
import { withoutKeys } from '../../document/track.ts';
import { invert, quatAt, rotate, transformAt } from '../../math/transform.ts';
import { add, minus, vec3At } from '../../math/vectors.ts';
import { ancestorsOf } from '../../playback/body/body.ts';
import { standInModel } from '../../playback/body/stand-in.ts';
import { createActorPlayer, playActor } from '../../playback/sampling/actor-player.ts';
import { boundTracks } from '../../playback/sampling/motion.ts';
import { sampleFlag, sampleKey } from '../../playback/sampling/sample-track.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { withFlatActor } from '../../tools/clips/flatten.ts';
import { findTrack } from '../../tools/edit/bound-tracks.ts';
import { spellingWarning } from '../checks/track-names.ts';
import { defaultModel } from '../open/default-model.ts';
import { poseFromClip } from '../vmd/pose-clip.ts';
import { bakeActor } from './bake-actor.ts';
import { onlyPart, withoutPart } from './export-parts.ts';
import type { ExportOptions } from './export-vmd.ts';
import { say } from './messages.ts';

/**
 * A VPD has no IK switches, and IK is on when it is loaded. So each IK bone that is off is moved to its chain's
 * effector, which leaves the solver nothing to do.
 */
function withGoalsReached(clip: Clip, model: Model, frame: number): Clip {
  const off = boundTracks(model, clip, 'ik').filter(
    ({ track, index }) => model.bones[index].ik && !sampleFlag(track, frame),
  );
  const depth = (bone: number): number => ancestorsOf(model, bone).length;
  // A toe's IK bone is a child of the leg's, which must be placed first.
  const goals = off.map(({ index }) => index).sort((a, b) => depth(a) - depth(b));
  return goals.reduce((keys, goal) => {
    const { parent, ik } = model.bones[goal];
    const player = createActorPlayer(model, keys);
    playActor(player, frame);
    const { pose } = player.skeleton;
    const miss = minus(transformAt(pose, ik?.effector ?? goal).position, transformAt(pose, goal).position);
    const move = parent < 0 ? miss : rotate(invert(transformAt(pose, parent)).rotation, miss);
    const { id, track } = findTrack(keys, model, 'bone', goal);
    const { values } = sampleKey(track, frame);
    const key = { frame: 0, values: [...add(vec3At(values, 0), move), ...quatAt(values, 3)] };
    return withTracks(keys, [[id, putKey(withoutKeys(track), key)]]);
  }, clip);
}

export function exportPose(
  project: Project,
  models: Models,
  options: Pick<ExportOptions, 'actor' | 'tracks' | 'replaces'> & { readonly frame: number },
): { bytes: Uint8Array<ArrayBuffer>; warnings: readonly Message[] } {
  const { frame, actor = defaultModel(project, models), tracks = 'all', replaces } = options;
  if (!actor || tracks === 'camera') throw new InputError(say('export.noPose'));
  const [flat, flatActor] = withFlatActor(project, models, findActor(project, actor.id) ?? actor, { frame });
  const { clip, warnings } = bakeActor(flat, models, flatActor);
  const model = modelOf(models, actor);
  const kept = replaces ? withoutPart(replaces.model, tracks, model).tracks : [];
  const part = withTracks(onlyPart(clip, tracks, model), [...kept]);
  const reached = withGoalsReached(part, model ?? standInModel(), frame);
  if (reached !== part && !model) warnings.push(say('export.poseNeedsModel'));
  const pose = poseFromClip(reached, frame, model);
  if (pose.bones.length + pose.morphs.length === 0) warnings.push(say('export.noKeys'));
  const misspelt = [...pose.bones, ...pose.morphs].flatMap(({ name }) => spellingWarning(name) ?? []);
  return {
    bytes: writeVpd(pose),
    warnings: [...warnings, ...new Map(misspelt.map((each) => [each.id, each])).values()],
  };
}
