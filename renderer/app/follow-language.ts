import { type Language, pickLanguage } from '../../formats/base/language.ts';
import { useLanguageSettings } from '../base/state/language-setting.ts';
import { reportError } from '../base/state/toasts.ts';
import { switchLanguage } from '../base/translation/translate.ts';
import type { MessageId } from './message-ids.ts';
import './fonts.css';

/** Compiles only for a catalogue that has every id and no other. */
type Complete<Catalogue> = Record<MessageId, string> & Record<Exclude<keyof Catalogue, MessageId>, never>;

const checked = <Catalogue extends Complete<Catalogue>>(module: { default: Catalogue }): Catalogue => module.default;

const CATALOGUES = {
  en: { tag: 'en', load: async () => ({}) },
  ja: { tag: 'ja', load: async () => checked(await import('../base/locales/ja.ts')) },
  zh: { tag: 'zh-CN', load: async () => checked(await import('../base/locales/zh.ts')) },
} satisfies Record<Language, unknown>;

const wanted = (): Language => pickLanguage(useLanguageSettings.getState().language, navigator.languages);

async function switchToWanted(): Promise<void> {
  const language = wanted();
  const { tag, load } = CATALOGUES[language];
  const catalogue = await load();
  if (language !== wanted()) return;
  document.documentElement.lang = tag;
  switchLanguage(tag, catalogue);
}

/** Keeps the page in the chosen language, or the system's. It resolves once the first catalogue has loaded. */
export function followLanguage(): Promise<void> {
  const follow = (): Promise<void> => switchToWanted().catch(reportError);
  useLanguageSettings.subscribe(follow);
  addEventListener('languagechange', follow);
  return follow();
}
