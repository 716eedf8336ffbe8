import { showDialog } from '../../base/state/dialogs.ts';
import { defineCommands } from '../../commands/command.ts';
import { clock } from '../../editor/state/clock.ts';
import { VideoDialog } from './video-dialog.tsx';

export const videoCommands = defineCommands({
  'export.video': {
    title: 'Export video…',
    keys: ['Mod+Alt+E'],
    run() {
      clock.pause();
      return showDialog((close) => <VideoDialog close={close} />);
    },
  },
});

/** Groups of the File menu. */
export const VIDEO_MENU = [['export.video']] as const;
