export interface Command {
  /** In English. Its id in the catalogues is `command.` and the command's id. */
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
  return commands;
}

/** Makes commands that act on what `find` returns. Each is enabled only while there is something that it `allows`. */
export function commandsFor<Target>(
  find: () => Target | undefined,
): (title: string, run: (target: Target) => unknown, allows?: (target: Target) => boolean) => Command {
  return (title, run, allows = () => true) => {
    const allowed = (): Target | undefined => [find()].find((target) => target !== undefined && allows(target));
    return {
      title,
      enabled: () => allowed() !== undefined,
      run() {
        const target = allowed();
        return target === undefined ? undefined : run(target);
      },
    };
  };
}
