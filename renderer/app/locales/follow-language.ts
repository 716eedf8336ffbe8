import { type Language, pickLanguage } from '../../../formats/base/language.ts';
import { useLanguageSettings } from '../../base/state/language-setting.ts';
import { reportError } from '../../base/state/toasts.ts';
import { switchLanguage } from '../../base/translation/translate.ts';
import './fonts.css';

const TABLES = {
  en: { tag: 'en', load: async () => ({ default: {} }) },
  ja: { tag: 'ja', load: () => import('./ja/index.ts') },
  zh: { tag: 'zh-CN', load: () => import('./zh/index.ts') },
} satisfies Record<Language, unknown>;

const wanted = (): Language => pickLanguage(useLanguageSettings.getState().language, navigator.languages);

async function speakWanted(): Promise<void> {
  const language = wanted();
  const { tag, load } = TABLES[language];
  const table = await load();
  if (language !== wanted()) return;
  document.documentElement.lang = tag;
  switchLanguage(tag, table.default);
}

/** Keeps the page in the chosen language, or the system's. It resolves once the first table is there. */
export function followLanguage(): Promise<void> {
  const speak = (): Promise<void> => speakWanted().catch(reportError);
  useLanguageSettings.subscribe(speak);
  addEventListener('languagechange', speak);
  return speak();
}
