import { changeLanguageSettings, type LanguageChoice, useLanguageSettings } from '../../base/state/language-setting.ts';
import { changeNameSettings, useNameSettings } from '../../base/state/name-language.ts';
import { type Command, defineCommands } from '../../commands/command.ts';
import { commandsRead } from '../../commands/registry.ts';
import { settingSwitch } from '../../commands/setting-switch.ts';

commandsRead(useLanguageSettings);
commandsRead(useNameSettings);

function languageCommand(title: string, language: LanguageChoice): Command {
  return {
    title,
    checked: () => useLanguageSettings.getState().language === language,
    run: () => changeLanguageSettings({ language }),
  };
}

export const languageCommands = defineCommands({
  'language.system': languageCommand('Language: follow the system', 'system'),
  'language.en': languageCommand('Language: English', 'en'),
  'language.ja': languageCommand('Language: 日本語 (Japanese)', 'ja'),
  'language.zh': languageCommand('Language: 简体中文 (Chinese)', 'zh'),
  'names.english': {
    title: 'Bone and morph names in English',
    ...settingSwitch(useNameSettings, changeNameSettings, 'englishNames'),
  },
});

/** A group of the View menu. */
export const LANGUAGE_MENU = ['language.system', 'language.en', 'language.ja', 'language.zh', 'names.english'] as const;
