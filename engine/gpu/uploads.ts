import type { Steps } from '../../formats/base/steps.ts';
import { createResourceTracker, type ResourceTracker } from './resource-tracker.ts';
import { createSweptCache } from './swept-cache.ts';

interface Upload<Key, Value> {
  readonly key: Key;
  readonly tracker: ResourceTracker;
  readonly freeing: AbortController;
  steps?: Steps<Value>;
  last?: IteratorResult<undefined, Value>;
  users: number;
}

/** One renderer's references to the meshes or images that all of a device's renderers share. */
export interface Uploads<Key, Value> {
  use(key: Key): Value;
  /** Takes one step of the upload. Returns true if none were left. */
  advance(key: Key): boolean;
  /** Releases whatever has not been used since the last sweep. */
  sweep(): void;
  /** Releases everything. */
  release(): void;
  trackers(): ResourceTracker[];
}

const byDevice = new WeakMap<GPUDevice, Map<object, Upload<object, unknown>>>();

/** `upload` is given a signal that aborts when the last renderer lets go of the key. */
export function createUploads<Key extends object, Value>(
  device: GPUDevice,
  upload: (tracker: ResourceTracker, key: Key, freed: AbortSignal) => Steps<Value>,
): Uploads<Key, Value> {
  const shared = (byDevice.get(device) ?? new Map()) as Map<Key, Upload<Key, Value>>;
  byDevice.set(device, shared);
  function step(entry: Upload<Key, Value>): void {
    entry.steps ??= upload(entry.tracker, entry.key, entry.freeing.signal);
    try {
      entry.last = entry.steps.next();
    } catch (error) {
      // A generator that has thrown would next report that it is done, without a value, so start over.
      entry.steps = undefined;
      entry.tracker.freeAll();
      throw error;
    }
  }
  const cache = createSweptCache(
    (key: Key) => {
      const entry = shared.get(key) ?? {
        key,
        tracker: createResourceTracker(device),
        freeing: new AbortController(),
        users: 0,
      };
      shared.set(key, entry);
      entry.users++;
      return entry;
    },
    (entry) => {
      if (--entry.users > 0) return;
      shared.delete(entry.key);
      entry.freeing.abort();
      entry.tracker.freeAll();
    },
  );
  return {
    use(key) {
      const entry = cache.use(key);
      while (!entry.last?.done) step(entry);
      return entry.last.value;
    },
    advance(key) {
      const entry = cache.use(key);
      if (entry.last?.done) return true;
      step(entry);
      return false;
    },
    sweep: cache.sweep,
    release: cache.clear,
    trackers: () => cache.values().map(({ tracker }) => tracker),
  };
}
