/** A remembered setting that has no command. The palette offers each of its choices. */
export interface SettingChoices {
  /** The setting's own key. */
  readonly id: string;
  title(): string;
  choices(): readonly { readonly label: string; readonly isCurrent: boolean; choose(): void }[];
}

const settings: SettingChoices[] = [];

export function registerSettings(table: readonly SettingChoices[]): void {
  settings.push(...table);
}

export const allSettings = (): readonly SettingChoices[] => settings;

/** Takes the pair that `defineSettings` returns. A number that is in use is offered along with the usual ones. */
export function choicesIn<Values>(store: { getState(): Values }, change: (changes: Partial<NoInfer<Values>>) => void) {
  return <Key extends keyof Values & string>(
    id: Key,
    title: () => string,
    usual: readonly Values[Key][],
    labelOf: (value: Values[Key]) => string,
  ): SettingChoices => ({
    id,
    title,
    choices() {
      const current = store.getState()[id];
      const values = usual.includes(current) ? usual : [...usual, current].sort((a, b) => Number(a) - Number(b));
      return values.map((value) => ({
        label: labelOf(value),
        isCurrent: value === current,
        choose() {
          const changes: Partial<Values> = {};
          changes[id] = value;
          change(changes);
        },
      }));
    },
  });
}
