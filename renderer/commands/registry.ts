import { useSyncExternalStore } from 'react';
import { defineMessages } from '../../formats/base/message.ts';
import { useSettings } from '../base/state/settings.ts';
import { attempt } from '../base/state/toasts.ts';
import { translator } from '../base/translation/translate.ts';
import { usePlayback } from '../editor/state/clock.ts';
import { useEditor } from '../editor/state/editor.ts';
import { useFocus } from '../editor/state/focus.ts';
import { useUnkeyed } from '../editor/state/keying.ts';
import { useTool } from '../editor/tools/open-tool.ts';
import { useView } from '../editor/view/view.ts';
import { boundKeys, mappedKeys, useBindings } from './bindings.ts';
import type { Command } from './command.ts';

/** `app/command-table.ts` adds every feature's commands to this type, so the compiler checks each id. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to
export interface CommandTable {}

export type CommandId = keyof CommandTable;

const commands = new Map<string, Command>();
const titles: Record<string, string> = {};
const t = translator(defineMessages(titles));

export function registerCommands(table: Readonly<Record<string, Command>>): void {
  for (const [id, command] of Object.entries(table)) {
    commands.set(id, command);
    titles[`command.${id}`] = command.title;
  }
}

export function allCommands(): [CommandId, Command][] {
  return [...commands] as [CommandId, Command][];
}

export interface CommandState {
  readonly title: string;
  readonly keys: readonly string[];
  readonly enabled: boolean;
  readonly checked: boolean | undefined;
}

/** The part of a command's state that a change in a store may alter. */
function changingState(id: CommandId): Omit<CommandState, 'title'> {
  const command = commands.get(id);
  return {
    keys: boundKeys(id, command?.keys),
    enabled: command?.enabled?.() ?? true,
    checked: command?.checked?.(),
  };
}

export function commandState(id: CommandId): CommandState {
  return { title: t(`command.${id}`), ...changingState(id) };
}

/** The title of the dialog that a command opens, which is that of its menu item. */
export function titleOf(id: CommandId): string {
  return t(`command.${id}`).replace(/…$/, '');
}

/** Whether this shortcut is the user's own binding for the command, and not the key map's. */
export function isOwnChoice(id: CommandId, shortcut: string): boolean {
  return !mappedKeys(id, commands.get(id)?.keys).includes(shortcut);
}

/** The commands that a shortcut is bound to, the user's own bindings first. */
export function commandsOn(shortcut: string): [CommandId, Command][] {
  return allCommands()
    .filter(([id, { keys }]) => boundKeys(id, keys).includes(shortcut))
    .sort(([a], [b]) => Number(isOwnChoice(b, shortcut)) - Number(isOwnChoice(a, shortcut)));
}

export function runCommand(id: string): void {
  const command = commands.get(id);
  if (command && (command.enabled?.() ?? true)) attempt(command.run);
}

const sources: { subscribe(listener: () => void): () => void }[] = [
  useEditor,
  usePlayback,
  useFocus,
  useUnkeyed,
  useTool,
  useSettings,
  useView,
  useBindings,
];

/** Registers a store that some command's `enabled` or `checked` reads. Call it at module level. */
export function commandsRead(store: (typeof sources)[number]): void {
  sources.push(store);
}

export function subscribeToCommands(listener: () => void): () => void {
  const stops = sources.map((store) => store.subscribe(listener));
  return () => {
    for (const stop of stops) stop();
  };
}

export function useCommand(id: CommandId): CommandState {
  useSyncExternalStore(subscribeToCommands, () => JSON.stringify(changingState(id)));
  return commandState(id);
}
