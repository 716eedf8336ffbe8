import type { ReactNode } from 'react';
import { EXPORTERS, type ExportId } from '../../../engine/files/export/exporters.ts';
import { showDialog } from '../../base/state/dialogs.ts';
import { type Command, defineCommands } from '../../commands/command.ts';
import { useSong } from '../../editor/sound/song.ts';
import { clock } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { currentModel } from '../../editor/state/focus.ts';
import { shownProject } from '../../editor/state/keying.ts';
import { ExportDialog } from './export-dialog.tsx';
import { GlbDialog } from './glb-dialog.tsx';
import { saveExport } from './save-export.ts';
import { StillDialog } from './still-dialog.tsx';
import { VmdDialog } from './vmd-dialog.tsx';

function openDialog(dialog: (close: () => void) => ReactNode): Promise<unknown> {
  clock.pause();
  return showDialog(dialog);
}

function savePose(): Promise<boolean> {
  const [frame, actor] = [clock.pause(), currentModel()];
  return saveExport('export.pose', `${actor?.name}_${frame}`, shownProject(), { frame, actor });
}

function saveSong(): Promise<boolean> {
  const { project } = useEditor.getState();
  return saveExport('song.export', `${project.sound?.name.replace(/\.\w+$/, '')}_mmd`, project);
}

/** Overrides for some exporters' commands. The others open the generic `ExportDialog`. */
const SPECIAL: Partial<Record<ExportId, Partial<Command>>> = {
  'export.vmd': { keys: ['Mod+E'], run: () => openDialog((close) => <VmdDialog close={close} />) },
  'export.glb': { run: () => openDialog((close) => <GlbDialog close={close} />) },
  'export.pose': { enabled: () => currentModel() !== undefined, run: savePose },
  'song.export': { enabled: () => useSong.getState().song !== undefined, run: saveSong },
};

const exporterCommands = Object.fromEntries(
  EXPORTERS.map(({ id, title }) => [
    id,
    { title, run: () => openDialog((close) => <ExportDialog id={id} close={close} />), ...SPECIAL[id] },
  ]),
) as Record<ExportId, Command>;

/** A group of the File menu. */
export const EXPORT_MENU = [...EXPORTERS.map(({ id }) => id), 'export.still'] as const;

export const exportCommands = defineCommands({
  ...exporterCommands,
  'export.still': {
    title: 'Save picture as PNG…',
    keys: ['Mod+Shift+E'],
    run() {
      const frame = clock.pause();
      return showDialog((close) => <StillDialog frame={frame} close={close} />);
    },
  },
});
