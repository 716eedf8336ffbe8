import { CONTAINER_VERSION } from '../../../formats/container/container.ts';

export type Migration = (data: unknown) => unknown;

/**
 * `MIGRATIONS[n]` turns the data of version n, a project's or a journal record's by its `kind`, into that of version
 * n + 1. Raising `CONTAINER_VERSION` takes an entry here and fixtures in tests/fixtures.
 */
export const MIGRATIONS: Readonly<Record<number, Migration>> = {
  // Version 2 only adds optional fields: what shots and clips were made for, and the corrections layer.
  1: (data) => data,
};

export function migrate(data: unknown, from: number, to = CONTAINER_VERSION, table = MIGRATIONS): unknown {
  return from < to ? migrate(table[from](data), from + 1, to, table) : data;
}
