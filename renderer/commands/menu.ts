import type { CommandId } from './registry.ts';

export type MenuEntry = CommandId | 'separator';

export interface Submenu<Id extends string = CommandId> {
  title(): string;
  readonly entries: readonly (Id | 'separator' | Submenu<Id>)[];
}

/** Entries that belong together. A submenu may stand for a whole group. */
export type MenuGroup<Id extends string = CommandId> = readonly (Id | Submenu<Id>)[] | Submenu<Id>;

/** The commands in a group, however deep. */
export type CommandsIn<Group> =
  Group extends Submenu<infer Id> ? Id : Group extends readonly (infer Entry)[] ? CommandsIn<Entry> : Group;

/** Puts a line between groups, except between two that are submenus. */
export function withLines<Id extends string>(groups: readonly MenuGroup<Id>[]): Submenu<Id>['entries'] {
  return groups.flatMap((group, index) => {
    const hasLine = index > 0 && !('title' in group && 'title' in groups[index - 1]);
    return [...(hasLine ? ['separator' as const] : []), ...('title' in group ? [group] : group)];
  });
}

/** Makes a submenu of some groups. It can stand in a menu as a group, or as an entry of one. */
export function submenu<const Groups extends readonly MenuGroup<string>[]>(
  title: () => string,
  ...groups: Groups
): Submenu<Extract<CommandsIn<Groups>, string>> {
  return { title, entries: withLines(groups) } as Submenu<Extract<CommandsIn<Groups>, string>>;
}
