export type MessageValues = Readonly<Record<string, string | number>>;

/** A text for the user. `id` and `values` let the interface translate it; `text` is the English. */
export interface Message {
  readonly id: string;
  readonly values: MessageValues;
  readonly text: string;
  /** The values that were messages themselves. `values` has their English. */
  readonly inner?: Readonly<Record<string, Message>>;
}

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

/** Makes a message from one table of English templates. */
export interface Messages<Id extends string> {
  (id: Id, values?: Readonly<Record<string, string | number | Message>>): Message;
  /** The English template, in the plural form that `count` asks for. */
  template(id: Id, count?: unknown): string;
}

/** The ids in the table of a `say` or a `t`. */
export type IdsOf<Lookup extends (id: never) => unknown> = Parameters<Lookup>[0];

/**
 * Declares English texts. A placeholder is written `{{name}}`. A text with a singular and a plural is declared twice, as
 * `id_one` and `id_other`, and the value `count` picks between them.
 */
export function defineMessages<Key extends string>(table: Readonly<Record<Key, string>>): Messages<WithoutPlural<Key>> {
  const templates: Readonly<Record<string, string>> = table;
  const template = (id: string, count?: unknown): string =>
    templates[id] ?? templates[`${id}_${count === 1 ? 'one' : 'other'}`];
  const say: (...args: Parameters<Messages<string>>) => Message = (id, given = {}) => {
    const entries = Object.entries(given);
    const values = Object.fromEntries(
      entries.map(([name, value]) => [name, typeof value === 'object' ? value.text : value]),
    );
    const inner = entries.filter((entry): entry is [string, Message] => typeof entry[1] === 'object');
    const text = fillTemplate(template(id, values.count), values, withThousands);
    return { id, values, text, ...(inner.length > 0 && { inner: Object.fromEntries(inner) }) };
  };
  return Object.assign(say, { template });
}

/** A value is never read as a template itself, so a file's name may hold braces. */
export function fillTemplate(template: string, values: MessageValues, formatNumber: (value: number) => string): string {
  return template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => {
    const value = values[name] ?? '';
    return typeof value === 'number' ? formatNumber(value) : value;
  });
}

function withThousands(value: number): string {
  return String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',');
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

/** Runs `read`, and adds the file's name to any `InputError` that lacks one. */
export function naming<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError && error.file === undefined ? new InputError(error.reason, file) : error;
  }
}

/** The asynchronous form of `naming`. */
export function namingAsync<T>(file: string, read: () => Promise<T>): Promise<T> {
  return read().catch((error: unknown) =>
    naming(file, () => {
      throw error;
    }),
  );
}
