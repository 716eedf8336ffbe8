import type { Message } from '../../../formats/base/message.ts';
import type { AssetRef, Notice, Project } from '../../document/project.ts';

const UNREADABLE = 'project.assetUnreadable';

/** The notice of a file that was found on opening, but could not be read. Ask it only of a file that is not loaded. */
export function unreadableNotice({ notices }: Project, { name }: AssetRef): Notice | undefined {
  return notices.find(({ code, file }) => code === 'damaged-file' && file === name);
}

/** Whether the notice counts only while its file is not loaded. */
export function isOfUnreadable({ message }: Notice): boolean {
  return message.id === UNREADABLE;
}

/** The project with these `project.assetUnreadable` messages in place of those that it was saved with. */
export function withUnreadable(project: Project, messages: readonly Message[]): Project {
  const found = messages.map(
    (message): Notice => ({ code: 'damaged-file', file: String(message.values.name), message }),
  );
  return { ...project, notices: [...project.notices.filter((notice) => !isOfUnreadable(notice)), ...found] };
}
