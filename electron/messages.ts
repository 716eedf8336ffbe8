import { app } from 'electron';
import { pickLanguage } from '../formats/base/language.ts';
import type { IdsOf } from '../formats/base/message.ts';
import { say } from '../host/native-messages.ts';
import ja from '../renderer/base/locales/ja.ts';
import zh from '../renderer/base/locales/zh.ts';

type NativeTextId = IdsOf<typeof say>;

let pageLanguage: string | undefined;

/** Until the page has given its BCP 47 tag, the system's language is used. */
export function followPage(tag: string): void {
  pageLanguage = tag;
}

export function nativeText(id: NativeTextId): string {
  const language = pickLanguage('system', pageLanguage ? [pageLanguage] : app.getPreferredSystemLanguages());
  return language === 'en' ? say(id).text : { ja, zh }[language][id];
}
