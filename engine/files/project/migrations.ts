import type { Vec3 } from '../../../formats/base/vectors.ts';
import { CONTAINER_VERSION } from '../../../formats/container/container.ts';
import { type PhysicsSettings, type Project, SCENE_CLIP, withTrack } from '../../document/project.ts';
import { gravityTrack } from '../../playback/physics/gravity.ts';

export type Migration = (data: unknown) => unknown;

/**
 * `MIGRATIONS[n]` converts the data of version n, of a project or a journal record according to its `kind`, to version
 * n + 1. Raising `CONTAINER_VERSION` needs an entry here and fixtures in tests/fixtures.
 */
export const MIGRATIONS: Readonly<Record<number, Migration>> = {
  // Version 2 adds optional fields and the gravity track, which `withKeyedGravity` makes.
  1: (data) => data,
};

export function migrate(data: unknown, from: number, to = CONTAINER_VERSION, table = MIGRATIONS): unknown {
  return from < to ? migrate(table[from](data), from + 1, to, table) : data;
}

/** Version 1 stored one gravity for the whole scene. */
export interface UnkeyedPhysics extends PhysicsSettings {
  readonly gravity?: number;
  readonly direction?: Vec3;
}

/** Converts version 1's gravity to a key at frame 0. Replay a journal first, since any record may change it. */
export function withKeyedGravity(project: Project): Project {
  const physics: UnkeyedPhysics | undefined = project.physics;
  if (!physics?.direction) return project;
  const track = gravityTrack([
    { frame: 0, acceleration: physics.gravity ?? 9.8, direction: physics.direction, noise: 0 },
  ]);
  return { ...withTrack(project, SCENE_CLIP, track), physics: { floor: physics.floor } };
}
