/** Caches `compute` by the identity of its argument, for as long as that object lives. The object must not change. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** `memoize` for a function of two objects. */
export function memoizePair<First extends object, Second extends object, Value>(
  compute: (first: First, second: Second) => Value,
): (first: First, second: Second) => Value {
  const byFirst = memoize((first: First) => memoize((second: Second) => compute(first, second)));
  return (first, second) => byFirst(first)(second);
}
