import { exportPose } from '../../../engine/export/export-pose.ts';
import { defineCommands } from '../../commands/command.ts';
import { writeFile } from '../../files/write-file.ts';
import { showMessage } from '../../locales/translate.ts';
import { useAssets } from '../../state/assets.ts';
import { clock } from '../../state/clock.ts';
import { showDialog } from '../../state/dialogs.ts';
import { currentModel } from '../../state/focus.ts';
import { shownProject } from '../../state/keying.ts';
import { toast } from '../../state/toasts.ts';
import { ExportDialog } from './export-dialog.tsx';
import { GlbDialog } from './glb-dialog.tsx';
import { StillDialog } from './still-dialog.tsx';
import { t } from './texts.ts';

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
