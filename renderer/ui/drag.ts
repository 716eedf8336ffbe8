/** A change that is previewed live, then committed as one undo step or cancelled. */
export interface Drag<Value> {
  preview(value: Value): void;
  commit(): void;
  cancel(): void;
}

/** Adapts a drag to another type of value. */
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
