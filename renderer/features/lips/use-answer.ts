import { useEffect, useState } from 'react';

export interface Answer<Value> {
  /** The latest value, which may be that of an earlier question. */
  readonly value?: Value;
  readonly error?: unknown;
  readonly isCurrent: boolean;
}

/** Asks again whenever `ask` changes, once it has stayed the same for `restMs`. */
export function useAnswer<Value>(ask: () => Promise<Value>, restMs = 0): Answer<Value> {
  const [answer, setAnswer] = useState<{ ask?: unknown; value?: Value; error?: unknown }>({});
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(
      () =>
        ask().then(
          (value) => isWanted && setAnswer({ ask, value }),
          (error: unknown) => isWanted && setAnswer({ ask, error }),
        ),
      restMs,
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [ask, restMs]);
  return { ...answer, isCurrent: answer.ask === ask };
}
