import { memoize, sameInputs } from '../../../formats/base/memoize.ts';
import { atOnce, type Steps } from '../../../formats/base/steps.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { type Actor, type ActorId, EMPTY_PROJECT, type Project } from '../../document/project.ts';
import { add, ORIGIN } from '../../math/vectors.ts';
import { Evaluator } from '../../playback/scene/evaluator.ts';
import { cameraParentTrack, cameraTrack, type Shot } from '../../playback/scene/shots.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { LOOKS } from '../camera/framing/infer-subject.ts';
import { aspectOf } from '../camera/framing/lens.ts';
import { dancersOf, type Performance, performancesOf, sameDance } from '../camera/framing/performance.ts';
import { knownSubject, subjectOf } from '../camera/framing/subject.ts';
import { type DanceFloor, findingDanceFloor, poseInputs } from './dance-floor.ts';
import type { FilmedDancer } from './filmed-dancer.ts';
import { type LedSubject, leadOfShot } from './lead-dancer.ts';

/** What has been worked out about a dance and its camera. It outlasts changes to the look, and never changes an answer. */
interface Findings {
  project: Project;
  readonly evaluator: Evaluator;
  readonly subjects: Map<string, LedSubject>;
  readonly hips: Map<ActorId, Vec3[]>;
  floor?: DanceFloor;
}

const findingsWith = memoize(
  (models: Models): Findings => ({
    project: EMPTY_PROJECT,
    evaluator: new Evaluator(EMPTY_PROJECT, models),
    subjects: new Map(),
    hips: new Map(),
  }),
);

function findingsOf(project: Project, models: Models): Findings {
  const findings = findingsWith(models);
  const { project: old, subjects, hips, evaluator } = findings;
  if (old === project) return findings;
  const isSameDance = sameDance(old, project);
  const inputs = [cameraTrack, cameraParentTrack, aspectOf];
  if (!isSameDance) {
    hips.clear();
    findings.floor = undefined;
  }
  if (!isSameDance || inputs.some((input) => input(old) !== input(project))) subjects.clear();
  evaluator.update(project, models);
  findings.project = project;
  return findings;
}

/** Like `findingSubject`, it yields only after new work, and may be dropped and started again without losing any. */
export function* findingFloor(project: Project, models: Models): Steps<DanceFloor> {
  const findings = findingsOf(project, models);
  findings.floor ??= yield* findingDanceFloor(project, models, findings.evaluator);
  return findings.floor;
}

export const danceFloorOf = (project: Project, models: Models): DanceFloor => atOnce(findingFloor(project, models));

/** The most shots for which one dancer's performances are kept. */
const SHOTS_KEPT = 512;

const performed = new WeakMap<Actor, { inputs: unknown[]; shots: Map<string, Performance[]> }>();

/** The dancers on a few frames of a shot. A drag of the camera poses none again, and a drag of a bone only its dancer. */
function* posingShot(project: Project, models: Models, dancers: readonly Actor[], shot: Shot): Steps<Performance[]> {
  const [{ first, last, bone }, { evaluator }] = [shot, findingsOf(project, models)];
  const [key, all]: [string, Performance[]] = [[first, last, bone].join(), []];
  for (const dancer of dancers) {
    const [inputs, known] = [poseInputs(project, models, dancer), performed.get(dancer)];
    const isKept = known && known.shots.size < SHOTS_KEPT && sameInputs(known.inputs, inputs);
    const shots = isKept ? known.shots : new Map<string, Performance[]>();
    performed.set(dancer, { inputs, shots });
    const posing = { dancers: [dancer.id], samples: LOOKS, bone, evaluator };
    if (!shots.has(key)) yield void shots.set(key, performancesOf(project, models, [first, last], posing));
    all.push(...(shots.get(key) ?? []));
  }
  return all;
}

/** Who and what a shot films, worked out once for each shot. */
export function* findingSubject(project: Project, models: Models, shot: Shot): Steps<LedSubject> {
  const { subjects, evaluator } = findingsOf(project, models);
  const { first, last, size, bone, dancer, partners, tentative, fit } = shot;
  const key = JSON.stringify([first, last, size, bone, dancer, partners, tentative, fit]);
  const known = subjects.get(key);
  if (known) return known;
  const dancers = dancersOf(project, models);
  const given = knownSubject(
    shot,
    dancers.map(({ id }) => id),
  )?.dancers;
  const needed = dancers.filter(({ id }) => !given || (given.length > 1 && given.includes(id)));
  const posed = yield* posingShot(project, models, needed, shot);
  const subject = subjectOf(project, models, shot, evaluator, posed);
  const group = posed.filter(({ actor }) => subject.dancers.includes(actor));
  const led = {
    ...subject,
    lead: group.length > 1 ? leadOfShot(evaluator, aspectOf(project), shot, group) : undefined,
  };
  subjects.set(key, led);
  return led;
}

/** The frames between the poses that a dancer's smoothed path is made from. */
const PATH_STEP = 10;

/** Where a dancer's hips are, on a cubic B-spline that ignores single steps and sways. */
export function smoothedHips(project: Project, models: Models, dancer: FilmedDancer, frame: number): Vec3 {
  const { hips, evaluator } = findingsOf(project, models);
  const path = hips.get(dancer.actor.id) ?? [];
  hips.set(dancer.actor.id, path);
  const knot = (index: number): Vec3 => {
    const pose = path[index] ? undefined : evaluator.pose(dancer.actor, index * PATH_STEP);
    if (pose) path[index] = dancer.point(pose, 'hips');
    return path[index];
  };
  const [index, t] = [Math.floor(frame / PATH_STEP), (frame / PATH_STEP) % 1];
  const near = (u: number): number => 4 - 6 * u * u + 3 * u ** 3;
  return [(1 - t) ** 3, near(t), near(1 - t), t ** 3].reduce<Vec3>(
    (sum, weight, at) => add(sum, knot(Math.max(0, index + at - 1)), weight / 6),
    ORIGIN,
  );
}
