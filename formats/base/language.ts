export const LANGUAGES = ['en', 'ja', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The stored choice, or else the first supported language among the system's tags. All Chinese is Simplified. */
export function pickLanguage(choice: unknown, systemTags: readonly string[]): Language {
  const wanted = [choice, ...systemTags.map((tag) => tag.toLowerCase().split(/[-_]/)[0])];
  return wanted.flatMap((each) => LANGUAGES.filter((language) => language === each))[0] ?? 'en';
}
