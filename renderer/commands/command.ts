import { addEnglish } from '../base/translation/translate.ts';

export interface Command {
  /** In English. It enters the translation table as `command.<id>`. */
  readonly title: string;
  /** Such as `Mod+Shift+Z`, where Mod is Ctrl, or Cmd on macOS. The first is the one shown. */
  readonly keys?: readonly string[];
  /** Whether holding the key down repeats it. */
  readonly repeats?: boolean;
  /** Whether its shortcut also works in a text field. */
  readonly whileTyping?: boolean;
  enabled?(): boolean;
  checked?(): boolean;
  run(): unknown;
}

/** A command's id is permanent, since stored shortcuts name it. */
export function defineCommands<Id extends string>(
  commands: Readonly<Record<Id, Command>>,
): Readonly<Record<Id, Command>> {
  addEnglish(Object.fromEntries(Object.entries<Command>(commands).map(([id, { title }]) => [`command.${id}`, title])));
  return commands;
}
