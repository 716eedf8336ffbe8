export type MessageValues = Readonly<Record<string, string | number>>;

/** Something to tell a person. `id` and `values` let a window translate it; `text` is the English. */
export interface Message {
  readonly id: string;
  readonly values: MessageValues;
  readonly text: string;
  /** The values that were messages themselves. `values` has their English. */
  readonly inner?: Readonly<Record<string, Message>>;
}

/** Makes the `say` function of a table of English templates, whose gaps are written `{{name}}`. */
export function messagesFrom<Id extends string>(
  table: Readonly<Record<Id, string>>,
): (id: Id, values?: Readonly<Record<string, string | number | Message>>) => Message {
  return (id, given = {}) => {
    const entries = Object.entries(given);
    const values = Object.fromEntries(
      entries.map(([name, value]) => [name, typeof value === 'object' ? value.text : value]),
    );
    const inner = entries.filter((entry): entry is [string, Message] => typeof entry[1] === 'object');
    const text = table[id].replace(/\{\{(\w+)\}\}/g, (_, name: string) => show(values[name]));
    return { id, values, text, ...(inner.length > 0 && { inner: Object.fromEntries(inner) }) };
  };
}

function show(value: string | number): string {
  return typeof value === 'number' ? String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',') : value;
}

/** The one error that bad input causes. Anything else that a reader throws is a bug. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly reason: Message;
  readonly file: string | undefined;

  constructor(reason: Message, file?: string) {
    super(file === undefined ? reason.text : `${file}: ${reason.text}`);
    this.reason = reason;
    this.file = file;
  }
}

/** Runs `read`, and adds the file's name to an `InputError` that has none. */
export function naming<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError && error.file === undefined ? new InputError(error.reason, file) : error;
  }
}

/** As `naming`, for work that is awaited. */
export function namingAsync<T>(file: string, read: () => Promise<T>): Promise<T> {
  return read().catch((error: unknown) =>
    naming(file, () => {
      throw error;
    }),
  );
}
