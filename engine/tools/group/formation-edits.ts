import * as z from 'zod/mini';
import { LIMITS } from '../../../formats/base/limits.ts';
import { InputError } from '../../../formats/base/message.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { evenOffset, type Formation, MAX_TRAVEL, walksOf, withFormations } from '../../document/formations.ts';
import type { ActorId, Project } from '../../document/project.ts';
import { frameParam } from '../../document/schemas.ts';
import { DEGREE } from '../../math/numbers.ts';
import { aboutAxis } from '../../math/rotations.ts';
import { rotate } from '../../math/transform.ts';
import { add, minus, ORIGIN, X, Y } from '../../math/vectors.ts';
import { choiceParam, numberParam, optionalNumber } from '../edit/params.ts';
import { dancerOf } from '../edit/strip-address.ts';
import { defineFormationEdit } from './define-formation-edit.ts';
import { type FloorPath, usualSpacing } from './floor-paths.ts';
import { say } from './messages.ts';
import { assignSpots, centreOf, FIGURES, spotsOf } from './shapes.ts';

/** `swap` sends each dancer to her neighbour's place, and `home` sends all back to their placements. */
export const SHAPES = [...FIGURES, 'swap', 'home'] as const;
export type Shape = (typeof SHAPES)[number];

export const SPACING_RANGE = { min: 1, max: 1000 } as const;

const distance = z.number().check(z.minimum(-1e5), z.maximum(1e5));
const travelParam = optionalNumber({
  ...{ min: 0, max: MAX_TRAVEL, value: 'frames' },
  help: 'how many frames the dancers take to get there; by default, as many as an easy walk takes',
});

const others = ({ formations = [] }: Project, frame: number): Formation[] =>
  formations.filter((formation) => formation.frame !== frame);

function formationAt({ formations = [] }: Project, frame: number): Formation {
  const found = formations.find((formation) => formation.frame === frame);
  if (!found) throw new InputError(say('group.noFormation', { frame: `${frame}` }));
  return found;
}

/** The formations, with these offsets keyed on a frame. The other dancers of a formation that is there keep theirs. */
function keyed(project: Project, frame: number, offsets: ReadonlyMap<ActorId, Vec3>, travel?: number): Formation[] {
  const old = project.formations?.find((formation) => formation.frame === frame) ?? { frame, travel: 0, places: [] };
  const tidy = (value: number): number => Number(value.toFixed(3)) + 0;
  const given = Array.from(offsets, ([actor, [x, , z]]) => ({ actor, x: tidy(x), z: tidy(z) }));
  const places = [...old.places.filter(({ actor }) => !offsets.has(actor)), ...given];
  return [...others(project, frame), { ...old, places, ...(travel !== undefined && { travel, timed: true }) }];
}

const arrangeParams = z.object({
  frame: numberParam(0, { min: 0, max: LIMITS.frame, value: 'n', help: 'the frame on which the dancers arrive' }),
  shape: choiceParam(SHAPES, 'line', { value: 'shape', help: 'what the dancers form' }),
  spacing: optionalNumber({
    ...{ ...SPACING_RANGE, decimals: 1, value: 'units' },
    help: "the distance between neighbours; by default 0.7 of the tallest dancer's height",
  }),
  turn: numberParam(0, { min: -360, max: 360, decimals: 1, value: 'degrees', help: 'turns the shape on the floor' }),
  travel: travelParam,
});

/** Where each dancer's hips are to be. `offsets` are those that she has without this formation. */
function spotsFor(paths: readonly FloorPath[], offsets: readonly Vec3[], given: z.infer<typeof arrangeParams>): Vec3[] {
  const { frame, shape, spacing = usualSpacing(paths) } = given;
  const hips = paths.map(({ at }, index) => add(at(frame), offsets[index]));
  if (shape === 'home') return paths.map(({ at }) => at(frame));
  const order = hips.toSorted((a, b) => a[0] - b[0] || a[2] - b[2]);
  if (shape === 'swap') return hips.map((own) => order[(order.indexOf(own) + 1) % order.length]);
  // A group that stands near the middle of the stage is centred on it, apart from where its dance has taken it.
  const [aside] = centreOf(paths.map(({ actor }, index) => add(actor.placement.position, offsets[index])));
  const centre = add(centreOf(hips), Math.abs(aside) < usualSpacing(paths) ? X : ORIGIN, -aside);
  const turn = aboutAxis(Y, given.turn * DEGREE);
  const spots = spotsOf(shape, paths.length).map((spot) => add(centre, rotate(turn, spot), spacing));
  return assignSpots(hips, spots);
}

export const arrangeDancers = defineFormationEdit({
  id: 'formation.arrange',
  label: 'Take a formation',
  params: arrangeParams,
  command: { name: 'formation', help: 'key a formation of all the dancers', withoutRange: true, part: 'group' },
  change(project, given, all) {
    const { frame } = given;
    const paths = all.filter(({ isShown }) => isShown(frame));
    if (paths.length === 0) throw new InputError(say('group.noDancers'));
    // Changing places starts from what the frame shows, so that doing it again goes on round the group.
    const before = given.shape === 'swap' ? project : withFormations(project, others(project, frame));
    const offsets = paths.map(({ actor }) => evenOffset(walksOf(before, actor.id), frame));
    const spots = spotsFor(paths, offsets, given);
    const places = paths.map(({ actor, at }, index) => [actor.id, minus(spots[index], at(frame))] as const);
    return keyed(project, frame, new Map(places), given.travel);
  },
});

/** Moves one dancer along the floor from where she is on the frame, and keys her there. */
export const moveDancer = defineFormationEdit({
  id: 'formation.place',
  label: 'Move a dancer in a formation',
  params: z.object({ actor: z.string(), frame: frameParam, x: distance, z: distance }),
  change(project, { actor, frame, x, z }) {
    const offset = add(evenOffset(walksOf(project, dancerOf(project, actor).id), frame), [x, 0, z]);
    return x === 0 && z === 0 ? (project.formations ?? []) : keyed(project, frame, new Map([[actor, offset]]));
  },
});

/** Moves a formation to another frame, or sets its time. With neither, it only plans the paths again. */
export const retimeFormation = defineFormationEdit({
  id: 'formation.retime',
  label: 'Retime a formation',
  params: z.object({ frame: frameParam, to: z.optional(frameParam), travel: travelParam }),
  change(project, { frame, to = frame, travel }) {
    const [formation, rest] = [formationAt(project, frame), others(project, frame)];
    if (rest.some((each) => each.frame === to))
      throw new InputError(say('group.formationInTheWay', { frame: `${to}` }));
    return [...rest, { ...formation, frame: to, ...(travel !== undefined && { travel, timed: true }) }];
  },
});

export const removeFormation = defineFormationEdit({
  id: 'formation.remove',
  label: 'Delete a formation',
  params: z.object({ frame: frameParam }),
  change: (project, { frame }) => others(project, formationAt(project, frame).frame),
});
