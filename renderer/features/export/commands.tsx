import { exportPose } from '../../../engine/files/export/export-pose.ts';
import { showDialog } from '../../base/state/dialogs.ts';
import { toast } from '../../base/state/toasts.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { defineCommands } from '../../commands/command.ts';
import { writeFile } from '../../editor/files/write-file.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { currentModel } from '../../editor/state/focus.ts';
import { shownProject } from '../../editor/state/keying.ts';
import { ExportDialog } from './export-dialog.tsx';
import { GlbDialog } from './glb-dialog.tsx';
import { t } from './messages.ts';
import { StillDialog } from './still-dialog.tsx';

async function savePose(): Promise<void> {
  const [frame, actor] = [clock.pause(), currentModel()];

  const { bytes, warnings } = exportPose(shownProject(), useAssets.getState().models, { frame, actor });
  const output = {
    title: t('export.poseTitle'),
    name: `${actor?.name}_${frame}`,
    extension: 'vpd',
    kind: t('export.vpd'),
  };
  if (await writeFile(output, () => bytes)) for (const warning of warnings) toast(showMessage(warning), 'warning');
}

export const exportCommands = defineCommands({
  'export.vmd': {
    title: 'Export VMD…',
    keys: ['Mod+E'],
    run() {
      clock.pause();
      return showDialog((close) => <ExportDialog close={close} />);
    },
  },
  'export.glb': {
    title: 'Export GLB…',
    run() {
      clock.pause();
      return showDialog((close) => <GlbDialog close={close} />);
    },
  },
  'export.pose': { title: 'Save pose as VPD…', enabled: () => currentModel() !== undefined, run: savePose },
  'export.still': {
    title: 'Save picture as PNG…',
    keys: ['Mod+Shift+E'],
    run() {
      const frame = clock.pause();
      return showDialog((close) => <StillDialog frame={frame} close={close} />);
    },
  },
});
