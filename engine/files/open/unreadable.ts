import type { Message } from '../../../formats/base/message.ts';
import type { AssetRef, Notice, Project } from '../../document/project.ts';

const UNREADABLE = 'project.assetUnreadable';

/** The notice for a file that was found on opening but could not be read. Call only for a file that is not loaded. */
export function unreadableNotice({ notices }: Project, { name }: AssetRef): Notice | undefined {
  return notices.find(({ code, file }) => code === 'damaged-file' && file === name);
}

/** Whether the notice applies only while its file is not loaded. */
export function isOfUnreadable({ message }: Notice): boolean {
  return message.id === UNREADABLE;
}

/** Replaces the project's saved `project.assetUnreadable` notices with these messages. */
export function withUnreadable(project: Project, messages: readonly Message[]): Project {
  const found = messages.map(
    (message): Notice => ({ code: 'damaged-file', file: String(message.values.name), message }),
  );
  return { ...project, notices: [...project.notices.filter((notice) => !isOfUnreadable(notice)), ...found] };
}
