import { EXPORTERS, type ExportId } from '../../../engine/files/export/exporters.ts';
import { showDialog } from '../../base/state/dialogs.ts';
import { type Command, defineCommands } from '../../commands/command.ts';
import { useSong } from '../../editor/sound/song.ts';
import { clock } from '../../editor/state/clock.ts';
import { currentModel } from '../../editor/state/focus.ts';
import type { ExportKind } from './export-kinds.ts';
import { ExportWindow } from './export-window.tsx';
import { savePose, saveSong } from './save-export.ts';

function openOn(kind: ExportKind): Command['run'] {
  return () => {
    clock.pause();
    return showDialog((close) => <ExportWindow kind={kind} close={close} />);
  };
}

/** Exports without options, whose commands ask only for a path. */
const DIRECT: Partial<Record<ExportId, Partial<Command>>> = {
  'export.pose': { enabled: () => currentModel() !== undefined, run: savePose },
  'song.export': { enabled: () => useSong.getState().song !== undefined, run: saveSong },
};

const exporterCommands = Object.fromEntries(
  EXPORTERS.map(({ id, title }) => [id, { title, run: openOn(id), ...DIRECT[id] }]),
) as Record<ExportId, Command>;

export const exportCommands = defineCommands({
  'export.open': { title: 'Export…', keys: ['Mod+E'], run: openOn('export.vmd') },
  ...exporterCommands,
  'export.still': { title: 'Save picture as PNG…', keys: ['Mod+Shift+E'], run: openOn('export.still') },
  'export.video': { title: 'Export video…', keys: ['Mod+Alt+E'], run: openOn('export.video') },
});
