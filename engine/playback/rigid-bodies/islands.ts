import { BodyMode, type Joint, type RigidBody } from '../../../formats/pmx/model.ts';
import { clamp } from '../../math/numbers.ts';
import { within } from './valid-parts.ts';

/** Simulated bodies that are joined to each other: a strand of hair, a skirt. */
export interface Island {
  /** Ordered from the anchor outwards. */
  readonly bodies: readonly number[];
  /** For each of `bodies`, the body that it hangs from, or -1. */
  readonly holders: readonly number[];
  /** A body that follows its bone and holds the island, or -1. */
  readonly anchor: number;
}

export function findIslands(bodies: readonly RigidBody[], joints: readonly Joint[]): Island[] {
  const neighbours = bodies.map((): number[] => []);
  for (const { bodyA, bodyB } of joints) {
    neighbours[bodyA].push(bodyB);
    neighbours[bodyB].push(bodyA);
  }
  const moves = (body: number): boolean => bodies[body].mode !== BodyMode.follows;
  const anchorOf = (body: number): number => neighbours[body].find((other) => !moves(other)) ?? -1;
  const spread = (starts: readonly number[]): Map<number, number> => {
    const holders = new Map(starts.map((body) => [body, -1]));
    for (const body of holders.keys()) {
      for (const other of neighbours[body]) if (moves(other) && !holders.has(other)) holders.set(other, body);
    }
    return holders;
  };
  const seen = new Uint8Array(bodies.length);
  const islands: Island[] = [];
  for (let first = 0; first < bodies.length; first++) {
    if (seen[first] || !moves(first)) continue;
    const held = [...spread([first]).keys()].filter((body) => anchorOf(body) >= 0);
    const holders = spread(held.length > 0 ? held : [first]);
    for (const body of holders.keys()) seen[body] = 1;
    islands.push({ bodies: [...holders.keys()], holders: [...holders.values()], anchor: anchorOf(held[0] ?? first) });
  }
  return islands;
}

/** Bullet's solver drops the joints of much heavier bodies, and loses much lighter ones to rounding. */
const MASS_RANGE = { min: 1e-4, max: 1e4 } as const;
/** Limits on a body's mass divided by its holder's. Ten solver iterations cannot hold more; less is rounded away. */
const LOAD_RANGE = { min: 0.01, max: 10 } as const;

/** Masses within the solver's range, and each body's scale factor, which its springs must be scaled by too. */
export function balanceMasses(
  bodies: readonly RigidBody[],
  islands: readonly Island[],
): { masses: Float64Array; scales: Float64Array } {
  const masses = new Float64Array(bodies.length);
  const scales = new Float64Array(bodies.length).fill(1);
  for (const { bodies: members, holders } of islands) {
    members.forEach((body, index) => {
      const holder = holders[index] < 0 ? bodies[body].mass : masses[holders[index]];
      masses[body] = within(bodies[body].mass, holder * LOAD_RANGE.min, holder * LOAD_RANGE.max);
    });
    const heaviest = members.reduce((most, body) => Math.max(most, masses[body]), 0);
    const scale = clamp(heaviest, MASS_RANGE.min * 10, MASS_RANGE.max) / heaviest;
    for (const body of members) {
      masses[body] = Math.max(MASS_RANGE.min, masses[body] * scale);
      scales[body] = masses[body] / bodies[body].mass;
    }
  }
  return { masses, scales };
}
