import { memoize } from '../../../formats/base/memoize.ts';
import { atOnce, type Steps } from '../../../formats/base/steps.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { type Look, mergedLook, VALUE_NAMES } from '../../document/chosen-look.ts';
import { type LookValues, PLAIN_VALUES, type Spotlight } from '../../document/look.ts';
import type { ActorId, Project } from '../../document/project.ts';
import type { CameraState } from '../../document/scene-state.ts';
import { type Shot, shotAt, shotsOf } from '../../playback/scene/shots.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import type { Pose } from '../../playback/skeleton/pose.ts';
import { aspectOf, lensOf } from '../camera/framing/lens.ts';
import { gridOf } from '../music/beat-grid.ts';
import { filmedDancers } from './filmed-dancer.ts';
import { danceFloorOf, findingFloor, findingSubject, smoothedHips } from './findings.ts';
import { focusAt, type PosedDancer } from './focus.ts';
import { pullsIn } from './focus-pulls.ts';
import { isSameValue, lookAt, lookTrack, lookValuesAt, spotlightsOf, valuesOfLook } from './look-values.ts';
import { aimSpotlight, beatGlow } from './spotlights.ts';

/** A look at one frame. Its files are still only named. */
export interface PlayedLook extends Pick<Look, 'table' | 'panorama'> {
  readonly values: LookValues;
  readonly focus: number;
  readonly floor: Vec3;
  readonly spotlights: readonly Omit<Spotlight, 'follows' | 'pulse'>[];
  readonly seed: number;
}

/** Gives undefined for MMD's own picture. `poseOf` gives an actor's pose on that frame. */
export type LookPlayer = (
  frame: number,
  camera: CameraState,
  poseOf: (actor: ActorId) => Pose | undefined,
) => PlayedLook | undefined;

/** The grain changes this many times in a frame, so that it differs in every picture at 60 a second. */
const SEEDS_PER_FRAME = 2;

/** A keyed look is never plain, even where its keys change nothing, so that the picture is drawn one way throughout. */
function isPlain(project: Project, look: Look): boolean {
  const values = valuesOfLook(project, look);
  const isAtRest = VALUE_NAMES.every(
    (name) => isSameValue(values[name], PLAIN_VALUES[name]) && lookTrack(project, name).chunks.length === 0,
  );
  return isAtRest && !look.table && spotlightsOf(look).length === 0;
}

const isAllPlain = (project: Project): boolean =>
  isPlain(project, mergedLook(project.look)) && !project.shots?.some(({ look }) => look);

const needsSubject = ({ blur }: LookValues, look: Look): boolean =>
  blur > 0 || spotlightsOf(look).some(({ follows }) => follows !== undefined);

/** Works out in short steps what a `LookPlayer` would on its first visit to this frame's shot. */
export function* preparingLook(project: Project, models: Models, frame: number): Steps<void> {
  if (isAllPlain(project)) return;
  yield* findingFloor(project, models);
  if (needsSubject(lookValuesAt(project, frame), lookAt(project, frame)))
    yield* findingSubject(project, models, shotAt(shotsOf(project), frame));
}

/** Plays a project's look. What it gives depends only on the project, the models and the frame. */
export function lookPlayer(project: Project, models: Models): LookPlayer {
  if (isAllPlain(project)) return () => undefined;
  const [dancers, grid, aspect] = [filmedDancers(project, models), gridOf(project), aspectOf(project)];
  const floor = danceFloorOf(project, models);
  const planOf = memoize((shot: Shot) => {
    const look = mergedLook(project.look, shot.look);
    return isPlain(project, look) ? undefined : { look, pulls: pullsIn(project, shot.first, shot.last) };
  });

  return (frame, camera, poseOf) => {
    const shot = shotAt(shotsOf(project), frame);
    const plan = planOf(shot);
    if (!plan) return undefined;
    const { look, pulls } = plan;
    const [values, spotlights] = [lookValuesAt(project, frame), spotlightsOf(look)];
    const shown = dancers.flatMap((dancer): PosedDancer | [] => {
      const pose = poseOf(dancer.actor.id);
      return pose?.visible ? { dancer, pose } : [];
    });
    const subject = needsSubject(values, look) ? atOnce(findingSubject(project, models, shot)) : { dancers: [] };
    const followedBy = ({ follows }: Spotlight): Vec3[] => {
      if (follows === undefined) return [];
      const named = shown.filter(({ dancer }) => dancer.actor.id === follows);
      const followed =
        named.length > 0 ? named : shown.filter(({ dancer }) => subject.dancers.includes(dancer.actor.id));
      return followed.map(({ dancer }) => smoothedHips(project, models, dancer, frame));
    };
    return {
      values,
      focus: focusAt({ first: shot.first, subject, pulls }, frame, lensOf(camera, aspect), shown),
      floor: floor.middle,
      spotlights: spotlights.map((each) => aimSpotlight(each, floor, followedBy(each), beatGlow(grid, frame))),
      seed: Math.floor(frame * SEEDS_PER_FRAME),
      table: look.table,
      panorama: look.panorama,
    };
  };
}
