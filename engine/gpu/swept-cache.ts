/** A cache that keeps only what the latest frame used. */
export interface SweptCache<Key, Value> {
  use(key: Key): Value;
  /** Frees whatever has not been used since the last sweep. */
  sweep(): void;
  /** Frees everything. */
  clear(): void;
  values(): Value[];
}

export function createSweptCache<Key, Value>(
  create: (key: Key) => Value,
  free: (value: Value) => void,
): SweptCache<Key, Value> {
  const entries = new Map<Key, { readonly value: Value; frame: number }>();
  let [frame, used] = [0, 0];
  return {
    use(key) {
      let entry = entries.get(key);
      if (entry === undefined) {
        entry = { value: create(key), frame: -1 };
        entries.set(key, entry);
      }
      if (entry.frame !== frame) used++;
      entry.frame = frame;
      return entry.value;
    },
    sweep() {
      if (used < entries.size) {
        for (const [key, entry] of entries) if (entry.frame !== frame && entries.delete(key)) free(entry.value);
      }
      frame++;
      used = 0;
    },
    clear() {
      for (const { value } of entries.values()) free(value);
      entries.clear();
      used = 0;
    },
    values: () => Array.from(entries.values(), ({ value }) => value),
  };
}
