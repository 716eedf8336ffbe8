import * as z from 'zod/mini';
import { LANGUAGES, type Language } from '../../../formats/base/language.ts';
import { defineSettings } from './settings.ts';

export type LanguageChoice = Language | 'system';

export const [useLanguageSettings, changeLanguageSettings] = defineSettings(
  z.object({ language: z.catch(z.enum([...LANGUAGES, 'system']), 'system') }),
);
