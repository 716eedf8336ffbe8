/** A change that is shown as it is made, and ends as one step or none. */
export interface Drag<Value> {
  preview(value: Value): void;
  commit(): void;
  cancel(): void;
}

/** The same drag, taking another kind of value. */
export function mapDrag<From, To>(drag: Drag<To>, convert: (value: From) => To): Drag<From> {
  return { ...drag, preview: (value) => drag.preview(convert(value)) };
}

export function applyAtOnce<Value>(drag: Drag<Value>, value: Value): void {
  try {
    drag.preview(value);
  } finally {
    drag.commit();
  }
}
