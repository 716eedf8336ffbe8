import { sameInputs } from '../../../formats/base/memoize.ts';
import { atOnce, type Steps } from '../../../formats/base/steps.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { withActor } from '../../document/actors.ts';
import { followersOf, followingOf, motionInputs } from '../../document/following.ts';
import { evenOffset, walksOf } from '../../document/formations.ts';
import { type Actor, type ActorId, findActor, type Project } from '../../document/project.ts';
import { mean, median } from '../../math/numbers.ts';
import { framesOf } from '../../math/signals.ts';
import { add, distanceBetween, lengthOf, level, minus, vec3Of, X } from '../../math/vectors.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { lastDancedFrame } from '../limbs/danced.ts';
import { type FloorPath, floorPathsOf, usualSpacing } from './floor-paths.ts';

/** A dancer with her hips on some frames of the scene, measured from her placement. */
interface Standing {
  readonly actor: Actor;
  readonly place: Vec3;
  readonly hips: readonly Vec3[];
  /** The length of her dance in frames, or 0. */
  readonly length: number;
}

const SAMPLES = 100;
/** As fractions of the spacing: dancers who are this near are in each other's way, and a newcomer needs this much room. */
const [TOO_NEAR, ROOM] = [0.25, 0.7];
/** Parts of one choreography are as long as each other, and keep apart for most of it. Parts that never meet may differ more. */
const [SAME_LENGTH, LIKE_LENGTH, MOSTLY] = [0.97, 0.8, 0.85];

const sampledFrames = (last: number): number[] =>
  framesOf([0, last], (frame) => frame, Math.ceil((last + 1) / SAMPLES));

/** Poses the dancers on these frames, which their paths then remember. */
function* posing(paths: readonly FloorPath[], frames: readonly number[]): Steps<void> {
  for (const { at } of paths) for (const frame of frames) yield void at(frame);
}

const gapsOf = (a: Standing, b: Standing): number[] =>
  a.hips.map((hips, at) => distanceBetween(level(add(a.place, hips)), level(add(b.place, b.hips[at]))));

const shareApart = (a: Standing, b: Standing, spacing: number): number =>
  mean(gapsOf(a, b).map((gap) => Number(gap > TOO_NEAR * spacing)));

const middleOf = ({ place, hips }: Standing): Vec3 =>
  level(
    add(
      place,
      vec3Of((axis) => mean(hips.map((each) => each[axis]))),
    ),
  );

/** Whether her dance has a place of its own beside another's, when both start from the same spot. */
function isPartOf(own: Standing, partner: Standing, others: readonly Standing[], spacing: number): boolean {
  const [shorter, longer] = [Math.min(own.length, partner.length), Math.max(own.length, partner.length)];
  const there = { ...own, place: partner.place };
  const isApart = (other: Standing): boolean =>
    shareApart(there, other, spacing) >= (shorter >= SAME_LENGTH * longer ? MOSTLY : 1);
  // A mirrored copy of a solo crosses the original, unless the solo keeps to one side.
  const hasSide = !followingOf(own.actor) || distanceBetween(middleOf(there), middleOf(partner)) > spacing / 2;
  return shorter > 0 && shorter >= LIKE_LENGTH * longer && hasSide && others.every(isApart);
}

function placeFor(own: Standing, others: readonly Standing[], spacing: number, isNew: boolean): Vec3 {
  const partner = others.find((other) => isPartOf(own, other, others, spacing));
  if (partner && partner.actor.arrivedAt === undefined) return partner.place;
  const gapFrom = (other: Standing, place: Vec3): number => lengthOf(level(minus(place, other.place)));
  const keepsClear = (other: Standing): boolean =>
    shareApart(own, other, spacing) >= (gapFrom(other, own.place) > TOO_NEAR * spacing ? 0.5 : MOSTLY);
  if (!isNew && others.every(keepsClear)) return own.place;
  for (let step = 0; ; step++) {
    const place = add(others[0].place, X, Math.ceil(step / 2) * spacing * (step % 2 === 1 ? 1 : -1));
    const hasRoom = (other: Standing): boolean =>
      Math.min(gapFrom(other, place), median(gapsOf({ ...own, place }, other))) >= ROOM * spacing;
    if (others.every(hasRoom) || step > 4 * others.length + 8) return place;
  }
}

/** Whether she is still where Butai stood her, and in no formation. */
function isAutomatic(project: Project, { id, arrivedAt, placement }: Actor): boolean {
  return arrivedAt === placement.position[0] && walksOf(project, id).length === 0;
}

/**
 * Stands the newcomers beside the other dancers. Those in `again` stay, unless they are now in someone's way, or their
 * dances turn out to be parts that carry their own places.
 */
function* standingApart(
  project: Project,
  models: Models,
  newcomers: readonly ActorId[],
  again: readonly ActorId[],
): Steps<Project> {
  const paths = floorPathsOf(project, models);
  if (paths.length < 2 || newcomers.length + again.length === 0) return project;
  const lengths = paths.map(({ actor }) => lastDancedFrame(project, actor));
  const [spacing, last] = [usualSpacing(paths), Math.max(...lengths)];
  const frames = sampledFrames(last);
  yield* posing(paths, frames);
  const all = paths.map(({ actor, at }, index): Standing => {
    const [place, walks] = [actor.placement.position, walksOf(project, actor.id)];
    const hips = frames.map((frame) => add(minus(at(frame), level(place)), evenOffset(walks, frame)));
    return { actor, place, hips, length: lengths[index] };
  });
  // Of those who arrive together, one who has a dance takes the middle.
  const inTurn = all.toSorted((a, b) => Number(b.length > 0) - Number(a.length > 0));
  const loose = [again, newcomers].flatMap((ids) => inTurn.filter(({ actor }) => ids.includes(actor.id)));
  const settled = all.filter((each) => !loose.includes(each));
  return loose.reduce((next, own) => {
    const { id, placement } = own.actor;
    const place = settled.length > 0 ? placeFor(own, settled, spacing, newcomers.includes(id)) : own.place;
    const isFirst = settled.length === 0;
    settled.push({ ...own, place, actor: isFirst ? own.actor : { ...own.actor, arrivedAt: place[0] } });
    if (isFirst || (distanceBetween(place, own.place) === 0 && own.actor.arrivedAt === place[0])) return next;
    return withActor(next, id, { placement: { ...placement, position: place }, arrivedAt: place[0] });
  }, project);
}

const isAtOrigin = ({ placement }: Actor): boolean => lengthOf(placement.position) === 0;

/** Whether her hips are elsewhere for much of her dance. Lips, a face or a pose leave them, and are no new dance. */
function* goesElsewhere(before: Project, after: Project, models: Models, actor: Actor): Steps<boolean> {
  const last = lastDancedFrame(after, actor);
  const [was, is] = [before, after].map((project) =>
    floorPathsOf(project, models).find((path) => path.actor.id === actor.id),
  );
  if (!was || !is || last === 0) return false;
  yield* posing([was, is], sampledFrames(last));
  return mean(sampledFrames(last).map((frame) => Number(distanceBetween(was.at(frame), is.at(frame)) > 0))) > 0.5;
}

/** Finds places for the dancers that opening files has added to `before`, and for the parts of a dance that came with them. */
export function* placingArrivals(before: Project, after: Project, models: Models): Steps<Project> {
  const isNew = (actor: Actor): boolean =>
    !modelOf(models, findActor(before, actor.id)) && isAtOrigin(actor) && followersOf(after, actor.id).length === 0;
  const old = after.actors.filter((actor) => !isNew(actor));
  let hasNewDance = false;
  for (const actor of old) {
    const was = findActor(before, actor.id);
    const isChanged = was !== undefined && !sameInputs(motionInputs(before, was), motionInputs(after, actor));
    hasNewDance ||= isChanged && (yield* goesElsewhere(before, after, models, actor));
  }
  const again = hasNewDance ? old.filter((actor) => isAutomatic(after, actor)) : [];
  const ids = (actors: readonly Actor[]): ActorId[] => actors.map(({ id }) => id);
  return yield* standingApart(after, models, ids(after.actors.filter(isNew)), ids(again));
}

/** Moves those of these dancers aside whom the user never placed, if they would dance inside another. */
export function withRoomFor(project: Project, models: Models, dancers: readonly ActorId[]): Project {
  const isUnplaced = (actor: Actor): boolean =>
    isAutomatic(project, actor) || (isAtOrigin(actor) && walksOf(project, actor.id).length === 0);
  const again = project.actors.flatMap((actor) => (dancers.includes(actor.id) && isUnplaced(actor) ? actor.id : []));
  return atOnce(standingApart(project, models, [], again));
}
