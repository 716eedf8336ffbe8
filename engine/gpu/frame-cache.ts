/** Holds what the latest frame used, and nothing else. */
export interface FrameCache<Key, Value> {
  use(key: Key): Value;
  /** Frees whatever has not been used since the last sweep. */
  sweep(): void;
}

export function createFrameCache<Key, Value>(
  create: (key: Key) => Value,
  free: (value: Value) => void,
): FrameCache<Key, Value> {
  const entries = new Map<Key, { readonly value: Value; used: boolean }>();
  return {
    use(key) {
      let entry = entries.get(key);
      if (entry === undefined) {
        entry = { value: create(key), used: true };
        entries.set(key, entry);
      }
      entry.used = true;
      return entry.value;
    },
    sweep() {
      entries.forEach((entry, key) => {
        if (!entry.used) {
          free(entry.value);
          entries.delete(key);
        }
        entry.used = false;
      });
    },
  };
}
