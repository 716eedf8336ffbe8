import { EXPORTERS, type ExportId } from '../../../engine/files/export/exporters.ts';

export type ExportKind = ExportId | 'export.video' | 'export.still';

const [KEYS, ...OTHER_FILES] = EXPORTERS.map(({ id }) => id);

/** Everything that can be exported, the commonest first. Each is also the id of a command that goes straight to it. */
export const EXPORT_KINDS: readonly ExportKind[] = [KEYS, 'export.video', 'export.still', ...OTHER_FILES];
