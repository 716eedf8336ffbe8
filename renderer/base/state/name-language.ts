import * as z from 'zod/mini';
import { englishNameOf, type NameKind, type Names } from '../../../engine/playback/body/english-names.ts';
import { useLanguage } from '../translation/translate.ts';
import { defineSettings } from './settings.ts';

export const [useNameSettings, changeNameSettings] = defineSettings(
  z.object({ englishNames: z.catch(z.boolean(), false) }),
);

/** A bone's or morph's name in the chosen language, with the other as an aside. Files always get the original. */
export function shownNames(kind: NameKind, item: Names): { label: string; aside?: string } {
  const { englishNames } = useNameSettings.getState();
  const english = englishNames || useLanguage.getState() === 'en' ? englishNameOf(kind, item) : undefined;
  return english && englishNames ? { label: english, aside: item.name } : { label: item.name, aside: english };
}

export function shownName(kind: NameKind, item: Names): string {
  return shownNames(kind, item).label;
}

/** Both names in one string, for dropdown lists and tooltips. */
export function bothNames(kind: NameKind, item: Names): string {
  const { label, aside } = shownNames(kind, item);
  return aside ? `${label} (${aside})` : label;
}

/** Finds the model's bone or morph with this name. Returns the bare name if there is none. */
export function namedAmong(items: readonly Names[] | undefined, name: string): Names {
  return items?.find((item) => item.name === name) ?? { name };
}
