/** Long work as a generator that yields now and then, so that a window can stay responsive between steps. */
export type Steps<Result> = Generator<undefined, Result, undefined>;

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Work that is done already. */
export function* stepless<Result>(result: Result): Steps<Result> {
  yield* [];
  return result;
}
