import { create } from 'zustand';
import {
  fillTemplate,
  InputError,
  type Message,
  type Messages,
  type MessageValues,
} from '../../../formats/base/message.ts';

/** The language in use, as a BCP 47 tag. It changes only once its catalogue has loaded. */
export const useLanguage = create<string>(() => 'en');

/** The translations by id. Empty for English, whose texts are in the source. */
let catalogue = new Map<string, string>();

let languageChosen: () => void;
/** Resolves once the page knows which language to show. */
export const firstLanguage = new Promise<void>((resolve) => {
  languageChosen = resolve;
});

export function switchLanguage(tag: string, translations: Readonly<Record<string, string>>): void {
  catalogue = new Map(Object.entries(translations));
  useLanguage.setState(tag);
  languageChosen();
}

export function formatCount(count: number): string {
  // Rounding may give -0, which would keep its sign.
  return (count + 0).toLocaleString(useLanguage.getState());
}

/** The locale for dates: the system's regional variant of the language in use, if it has one. */
export function dateLocale(): string {
  const language = useLanguage.getState();
  return navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
}

/** Joins names, with the comma of the language. */
export function formatList(names: readonly (string | number)[]): string {
  return names.join(useLanguage.getState() === 'en' ? ', ' : '、');
}

/** `time` is in milliseconds since 1970. */
export function formatTime(time: number): string {
  return new Date(time).toLocaleString(dateLocale(), { dateStyle: 'short', timeStyle: 'short' });
}

/** Makes the function, called `t` by custom, that gives a table's texts in the language in use. */
export function translator<Id extends string>(messages: Messages<Id>): (id: Id, values?: MessageValues) => string {
  return (id, values = {}) =>
    fillTemplate(catalogue.get(id) ?? messages.template(id, values.count), values, formatCount);
}

export function showMessage({ id, text, values, inner = {} }: Message, file?: string): string {
  const template = catalogue.get(id);
  const within = Object.entries(inner).map(([name, message]) => [name, showMessage(message)]);
  // A notice that an earlier version stored may lack a value that today's text needs.
  const fits = template?.match(/(?<=\{\{)\w+/g)?.every((name) => name in values) !== false;
  const shown =
    template && fits ? fillTemplate(template, { ...values, ...Object.fromEntries(within) }, formatCount) : text;
  return file === undefined ? shown : `${file}: ${shown}`;
}

export function showError(error: unknown): string {
  if (error instanceof InputError) return showMessage(error.reason, error.file);
  return error instanceof Error ? error.message : String(error);
}
