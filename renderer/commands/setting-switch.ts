import type { Command } from './command.ts';

type SwitchIn<Values> = { [Key in keyof Values]: Values[Key] extends boolean ? Key : never }[keyof Values];

/** Makes `checked` and `run` for a command that toggles a setting. Takes the pair that `defineSettings` returns. */
export function settingSwitch<Values>(
  store: { getState(): Values },
  change: (changes: Partial<NoInfer<Values>>) => void,
  setting: SwitchIn<Values>,
): Pick<Command, 'checked' | 'run'> {
  const checked = (): boolean => store.getState()[setting] === true;
  return { checked, run: () => change({ [setting]: !checked() } as Partial<Values>) };
}
