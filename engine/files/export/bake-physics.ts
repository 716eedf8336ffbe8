import { InputError, type Message } from '../../../formats/base/message.ts';
import { BoneFlag, type Model } from '../../../formats/pmx/model.ts';
import { allocateKeys, PHYSICS_OFF, STRAIGHT_CURVE } from '../../../formats/vmd/vmd.ts';
import { putKey, withOnlyKeys } from '../../document/change-keys.ts';
import { withTracks } from '../../document/clip.ts';
import { type Actor, clipIdOf, clipOf, type Project, SCENE_CLIP, trackOf, withClip } from '../../document/project.ts';
import type { FrameRange } from '../../document/ranges.ts';
import { endOfScene } from '../../document/stray-keys.ts';
import { type Track, type TrackId, withoutKeys } from '../../document/track.ts';
import { TRACK_LAYOUTS } from '../../document/track-kinds.ts';
import { multiplyInto, powerInto } from '../../math/quaternions.ts';
import { simulatedActors } from '../../playback/physics/settings.ts';
import { snap } from '../../playback/rigid-bodies/body-matrix.ts';
import type { SimulatedFrames } from '../../playback/rigid-bodies/play-simulated.ts';
import { simulatedBonesOf } from '../../playback/rigid-bodies/simulated-bones.ts';
import type { ActorPlayer } from '../../playback/sampling/actor-player.ts';
import { firstMove } from '../../playback/sampling/first-move.ts';
import { restKeyed } from '../../playback/sampling/motion.ts';
import { Evaluator } from '../../playback/scene/evaluator.ts';
import { findBone } from '../../playback/skeleton/bind.ts';
import type { Chain } from '../../playback/skeleton/ik-chain.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { applyBoneMorphs } from '../../playback/skeleton/morphs.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';
import { type Rig, rigOf } from '../../playback/skeleton/rig.ts';
import { withFlatActor } from '../../tools/clips/flatten.ts';
import { bindActor } from '../../tools/edit/bound-tracks.ts';
import { defaultModel } from '../open/default-model.ts';
import { boneAimer } from './aim-bones.ts';
import { defaultTracks, type ExportOptions } from './export-vmd.ts';
import { say } from './messages.ts';

/** About as many keys as the largest motion file that can be opened. */
const MAX_BAKED_KEYS = 4_500_000;

/** IK and append act on keyed bones but not on simulated ones, so the bones that they would move are baked too. */
function whatToBake(model: Model): { bones: number[]; chains: Chain[] } {
  const { beforePhysics, afterPhysics, appendSources, flags } = rigOf(model);
  const bones = new Set(simulatedBonesOf(model).bones);
  const chains = beforePhysics
    .concat(afterPhysics)
    .flatMap(({ chain }) => (chain?.links.some(({ bone }) => bones.has(bone)) ? chain : []));
  for (const { links } of chains) for (const { bone } of links) bones.add(bone);
  appendSources.forEach((source, bone) => {
    if (bones.has(source) && !(flags[bone] & BoneFlag.afterPhysics)) bones.add(bone);
  });
  return { bones: [...bones], chains };
}

const rotation = new Float64Array(4);
const key = new Float64Array(LOCAL_STRIDE);

/** The key that gives the bone these local values after playback adds `morphed` and append again. */
function keyFor(rig: Rig, locals: Float64Array, morphed: Float64Array, bone: number): Float64Array {
  const at = bone * LOCAL_STRIDE;
  const source = rig.appendSources[bone] * LOCAL_STRIDE;
  const appends = source < 0 ? 0 : rig.flags[bone];
  for (let i = 0; i < 3; i++) {
    const appended = appends & BoneFlag.appendTranslation ? rig.appendRatios[bone] * locals[source + i] : 0;
    key[i] = locals[at + i] - morphed[at + i] - appended;
  }
  powerInto(rotation, morphed, at + 3, -1);
  multiplyInto(key, 3, rotation, 0, locals, at + 3);
  if (appends & BoneFlag.appendRotation) {
    powerInto(rotation, locals, source + 3, -rig.appendRatios[bone]);
    multiplyInto(key, 3, key, 3, rotation, 0);
  }
  for (let i = 0; i < LOCAL_STRIDE; i++) key[i] = snap(key[i]);
  return key;
}

export interface BakeOptions extends Pick<ExportOptions, 'actor' | 'tracks' | 'range'> {
  /** Samples each key this fraction of a frame later, to export a pose between two frames. */
  readonly fraction?: number;
  /** Called after each frame with progress, from 0 to 1. */
  readonly progress?: (fraction: number) => void;
}

function bakeKeys(
  model: Model,
  play: (frame: number) => ActorPlayer,
  bones: readonly number[],
  [first, last]: FrameRange,
) {
  const aim = boneAimer(model);
  const count = last - first + 1;
  const frames = Uint32Array.from({ length: count }, (_, index) => first + index);
  const { curves, flags } = allocateKeys(TRACK_LAYOUTS.bone, count);
  for (let at = 0; at < curves.length; at += 4) curves.set(STRAIGHT_CURVE, at);
  for (let at = 0; at < flags.length; at += 2) flags.set(PHYSICS_OFF, at);
  const keys = bones.map(() => ({ frames, curves, flags, values: new Float32Array(count * LOCAL_STRIDE) }));
  for (let frame = first; frame <= last; frame++) {
    const player = play(frame);
    const morphed = restKeyed(new Float64Array(player.skeleton.keyed.length));
    applyBoneMorphs(player.morphPlan, player.skeleton.pose.morphWeights, morphed);
    const locals = aim(player.skeleton, morphed);
    for (let i = 0; i < bones.length; i++) {
      keys[i].values.set(keyFor(player.skeleton.rig, locals, morphed, bones[i]), (frame - first) * LOCAL_STRIDE);
    }
  }
  return keys;
}

/** The simulated actors that affect an export: the exported actor, and any actor that something follows. */
export function actorsToBake(project: Project, models: Models, options: BakeOptions): Actor[] {
  const { actor = defaultModel(project, models), tracks = defaultTracks(project, actor) } = options;
  const shows = ({ id }: Actor): boolean =>
    (tracks !== 'camera' && id === actor?.id) ||
    project.outsideParents.some((outsideParent) => outsideParent.actor === id);
  return tracks === 'morphs' || tracks === 'face' ? [] : simulatedActors(project, models).filter(shows);
}

/** The warning for a VMD without baked physics, if the scene's gravity is not MMD's default. */
export function gravityWarnings(project: Project, models: Models, options: BakeOptions): Message[] {
  const isKeyed = firstMove(trackOf(project, SCENE_CLIP, 'gravity')) !== undefined;
  return isKeyed && actorsToBake(project, models, options).length > 0 ? [say('export.gravityLeftOut')] : [];
}

/**
 * A copy of the project for export, in which simulated bones have a physics-off key on every frame of the range. `baked`
 * lists those tracks of the exported actor.
 */
export function bakePhysics(
  project: Project,
  models: Models,
  physics: SimulatedFrames,
  options: BakeOptions = {},
): { project: Project; baked: TrackId[]; warnings: Message[] } {
  const { range = [0, endOfScene(project)], fraction = 0, progress } = options;
  const length = range[1] - range[0] + 1;
  const evaluator = new Evaluator(project, models, physics);
  const actors = actorsToBake(project, models, options);
  const warnings: Message[] = [];
  const { actor: own = defaultModel(project, models), tracks = 'all' } = options;
  if (own && !modelOf(models, own) && (tracks === 'all' || tracks === 'motion'))
    warnings.push(say('export.physicsNeedsModel'));
  let [result, baked] = [project, [] as TrackId[]];
  actors.forEach((actor, done) => {
    const model = modelOf(models, actor) as Model;
    const { bones: all, chains } = whatToBake(model);
    const bones = all.filter((bone) => findBone(model, model.bones[bone].name) === bone);
    if (bones.length < all.length) warnings.push(say('export.bakeSharedNames', { count: all.length - bones.length }));
    const count = bones.length * length;
    if (count > MAX_BAKED_KEYS) throw new InputError(say('export.bakeTooLong', { count, limit: MAX_BAKED_KEYS }));
    const play = (frame: number): ActorPlayer => {
      progress?.((done + (frame - range[0]) / length) / actors.length);
      return evaluator.play(actor, frame + fraction) as ActorPlayer;
    };
    const [flat, flatActor] = withFlatActor(result, models, actor);
    const { trackFor } = bindActor(flat, models, actor.id);
    const changes = bakeKeys(model, play, bones, range).map((keys, index): [TrackId, Track] => {
      const { id, track } = trackFor('bone', bones[index]);
      return [id, withOnlyKeys(track, keys)];
    });
    if (actor.id === own?.id) baked = changes.map(([id]) => id);
    for (const { goal } of chains) {
      const { id, track } = trackFor('ik', goal);
      changes.push([id, putKey(withoutKeys(track), { frame: 0, values: [], flags: [0] })]);
    }
    result = withClip(flat, clipIdOf(flatActor), withTracks(clipOf(flat, clipIdOf(flatActor)), changes));
  });
  return { project: result, baked, warnings };
}
