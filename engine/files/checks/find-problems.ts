import { type Clip, type ClipId, countKeys } from '../../document/clip.ts';
import { FACE_ROWS, NO_FACE } from '../../document/face.ts';
import { leadOf } from '../../document/following.ts';
import { clipsOfActor } from '../../document/library.ts';
import type { Problem } from '../../document/problem.ts';
import { type Actor, clipOf, type Project, SCENE_CLIP } from '../../document/project.ts';
import { NO_END } from '../../document/ranges.ts';
import type { TrackId } from '../../document/track.ts';
import { sceneRangesOf } from '../../playback/mixing/clip-time.ts';
import { firstMove } from '../../playback/sampling/first-move.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { withFaceKeys } from '../../tools/clips/bake-face.ts';
import { assetProblems, type CheckedScene } from './asset-problems.ts';
import { buriedProblems } from './buried-dancers.ts';
import { exportProblems } from './export-problems.ts';
import { legIkProblems } from './leg-ik.ts';
import { MMD_LIMITS } from './mmd-limits.ts';
import { strayKeyProblems } from './stray-keys.ts';
import { unboundProblems } from './unbound-tracks.ts';

/** Merges the actor's clips into one, with each track from its `clipWithTrack`. */
export function tracksOfActor(project: Project, actor: Actor): Clip {
  const clips = clipsOfActor(actor).map((id) => clipOf(project, id));
  if (clips.length === 1) return clips[0];
  const tracks = new Map(clips.flatMap((clip) => [...clip.tracks]));
  for (const [id, last] of tracks)
    tracks.set(id, clipOf(project, clipWithTrack(project, actor, id) ?? '').tracks.get(id) ?? last);
  return { ...clips[0], tracks };
}

/** The bottom layer's clips. An upper layer may rotate the legs and leave their IK to the layer below. */
export function bottomClips(actor: Actor): ClipId[] {
  return clipsOfActor({ ...actor, layers: actor.layers.slice(0, 1) });
}

/** The clip that stands for a track: the first in which it moves, or else the first that has it. */
export function clipWithTrack(project: Project, actor: Actor, id: TrackId): ClipId | undefined {
  const holders = clipsOfActor(actor).filter((clip) => clipOf(project, clip).tracks.has(id));
  const moves = (clip: ClipId): boolean =>
    [clipOf(project, clip).tracks.get(id) ?? []].flat().some((track) => firstMove(track) !== undefined);
  return holders.find(moves) ?? holders[0];
}

/** Converts a problem's clip frame to the scene frame on which it first plays. */
function inScene(project: Project, actor: Actor, problem: Problem): Problem {
  const clip = problem.track && problem.frame !== undefined && clipWithTrack(project, actor, problem.track);
  if (!clip || problem.frame === undefined) return problem;
  return { ...problem, frame: sceneRangesOf(project, actor, clip, [[problem.frame, NO_END]])[0]?.[0] };
}

/** About twice the morph keys that a syllable or an expression block becomes. */
const MOST_KEYS_OF_BLOCK = { syllables: 8, expressions: 50 } as const;

/** Adds the keys that an export makes of the actor's blocks. That takes a while, so only if they could be too many. */
function withCountedBlocks(keys: Clip, project: Project, models: Models, actor: Actor): Clip {
  const most = [actor.face, leadOf(project, actor)?.face]
    .flatMap((face = NO_FACE) => FACE_ROWS.map((row) => face[row].length * MOST_KEYS_OF_BLOCK[row]))
    .reduce((sum, count) => sum + count, countKeys(keys, ['morph']));
  return most > MMD_LIMITS.morph ? withFaceKeys(keys, project, models, actor) : keys;
}

/** Checks the assets and every clip that each model plays, not only its open clip. A window finds `buried` on its own. */
export function findProblems(
  scene: CheckedScene,
  buried: readonly Problem[] = buriedProblems(scene.project, scene.models),
): Problem[] {
  const { project, models } = scene;
  const ofActors = project.actors
    .filter((actor) => actor.kind === 'model')
    .flatMap((actor) => {
      const [keys, model] = [tracksOfActor(project, actor), modelOf(models, actor)];
      const ofLegs = model ? bottomClips(actor).flatMap((clip) => legIkProblems(clipOf(project, clip), model)) : [];
      const problems = [
        ...ofLegs.slice(0, 1),
        ...(model ? unboundProblems(keys, model) : []),
        ...exportProblems(withCountedBlocks(keys, project, models, actor), model),
      ];
      return problems.map((problem) => ({ ...inScene(project, actor, problem), actor: actor.id }));
    });
  return [
    ...assetProblems(scene),
    ...buried,
    ...ofActors,
    ...strayKeyProblems(project),
    ...exportProblems(clipOf(project, SCENE_CLIP), undefined),
  ];
}
