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

export function sameInputs(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((input, at) => input === b[at]);
}

/** A cache of one value, which is computed again whenever the inputs that it depends on are others. */
export function latestValue<Value>(): (inputs: readonly unknown[], compute: () => Value) => Value {
  let last: { readonly inputs: readonly unknown[]; readonly value: Value } | undefined;
  return (inputs, compute) => {
    if (!last || !sameInputs(last.inputs, inputs)) last = { inputs, value: compute() };
    return last.value;
  };
}

/** `memoize` for a function with further arguments. For each object, only the result for the latest of those is kept. */
export function memoizeLast<Key extends object, Rest extends readonly unknown[], Value>(
  compute: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const known = new WeakMap<Key, { readonly rest: Rest; readonly value: Value }>();
  return (key, ...rest) => {
    const last = known.get(key);
    if (last && sameInputs(last.rest, rest)) return last.value;
    const value = compute(key, ...rest);
    known.set(key, { rest, value });
    return value;
  };
}
