import i18next from 'i18next';
import { create } from 'zustand';
import { InputError, type Message, type MessageValues } from '../../../formats/base/message.ts';

// React escapes what it shows, and a value is never read as a template.
void i18next.init({
  lng: 'en',
  resources: {},
  initAsync: false,
  keySeparator: false,
  nsSeparator: false,
  interpolation: { escapeValue: false, skipOnVariables: true },
});

/** The language in use, as a BCP 47 tag. It changes only once its table is there. */
export const useLanguage = create<string>(() => 'en');

let languageChosen: () => void;
/** Resolves once the page knows which language it speaks. */
export const firstLanguage = new Promise<void>((resolve) => {
  languageChosen = resolve;
});

/** A text that `table` lacks stays English. */
export function switchLanguage(tag: string, table: Readonly<Record<string, string>>): void {
  i18next.addResourceBundle(tag, 'translation', table);
  void i18next.changeLanguage(tag);
  plainTexts.clear();
  useLanguage.setState(tag);
  languageChosen();
}

export function formatCount(count: number): string {
  // Rounding may give -0, which would keep its sign.
  return (count + 0).toLocaleString(i18next.language);
}

/** Dates keep the system's region, where it speaks the same language. */
export function dateLocale(): string {
  return navigator.languages.find((tag) => tag.startsWith(i18next.language)) ?? i18next.language;
}

/** Joins names, with the comma of the language. */
export function formatList(names: readonly (string | number)[]): string {
  return names.join(i18next.language === 'en' ? ', ' : '、');
}

/** `time` is in milliseconds since 1970. */
export function formatTime(time: number): string {
  return new Date(time).toLocaleString(dateLocale(), { dateStyle: 'short', timeStyle: 'short' });
}

/** Every render looks up many texts that have no gaps, and i18next is slow at it. */
const plainTexts = new Map<string, string>();

export function translate(id: string, values?: MessageValues): string {
  if (!values) return plainTexts.get(id) ?? plainTexts.set(id, i18next.t(id)).get(id) ?? id;
  const shown = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'number' ? formatCount(value) : value,
  ]);
  const count = typeof values.count === 'number' ? values.count : undefined;
  return i18next.t(id, { replace: Object.fromEntries(shown), count });
}

export function addEnglish(table: Readonly<Record<string, string>>): void {
  i18next.addResourceBundle('en', 'translation', table);
  plainTexts.clear();
}

type WithoutPlural<Id> = Id extends `${infer Stem}_${'one' | 'other'}` ? Stem : Id;

/** Adds a folder's English texts to the translation table, and gives the function that looks them up. */
export function texts<Id extends string>(
  table: Readonly<Record<Id, string>>,
): (id: WithoutPlural<Id>, values?: MessageValues) => string {
  addEnglish(table);
  return translate;
}

/** For texts that come with their English, as the engine's and the platform's do. */
export function translateOr(id: string, english: string, values?: MessageValues): string {
  return i18next.exists(id) ? translate(id, values) : english;
}

export function showMessage({ id, text, values, inner = {} }: Message, file?: string): string {
  const part = typeof values.part === 'string' && { part: translateOr(`part.${values.part}`, values.part) };
  const within = Object.entries(inner).map(([name, message]) => [name, showMessage(message)]);
  const shown = translateOr(id, text, { ...values, ...part, ...Object.fromEntries(within) });
  return file === undefined ? shown : `${file}: ${shown}`;
}

export function showError(error: unknown): string {
  if (error instanceof InputError) return showMessage(error.reason, error.file);
  return error instanceof Error ? error.message : String(error);
}
