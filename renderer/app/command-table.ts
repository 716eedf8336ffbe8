import { accessCommands } from '../features/access/commands.ts';
import { animatingCommands } from '../features/animating/commands.tsx';
import { pickerCommands } from '../features/bone-picker/commands.ts';
import { pathCommands } from '../features/camera-path/commands.ts';
import { clipCommands } from '../features/clips/commands.ts';
import { eventCommands } from '../features/dance-events/commands.ts';
import { exportCommands } from '../features/export/commands.tsx';
import { blockCommands } from '../features/face-rows/commands.ts';
import { faceCommands } from '../features/faces/commands.tsx';
import { finishCommands } from '../features/finish/commands.tsx';
import { graphCommands } from '../features/graph/commands.tsx';
import { groupCommands } from '../features/group/commands.tsx';
import { handCommands } from '../features/hands/commands.ts';
import { historyCommands } from '../features/history/commands.ts';
import { languageCommands } from '../features/language/commands.ts';
import { limbCommands } from '../features/limbs/commands.tsx';
import { lipCommands } from '../features/lips/commands.tsx';
import { lookCommands } from '../features/look/commands.tsx';
import { motionCommands } from '../features/motion/commands.tsx';
import { musicCommands } from '../features/music/commands.ts';
import { sectionCommands } from '../features/music/section-commands.tsx';
import { openCommands } from '../features/open/commands.tsx';
import { paletteCommands } from '../features/palette/commands.tsx';
import { physicsCommands } from '../features/physics/commands.ts';
import { pilotCommands } from '../features/pilot/commands.ts';
import { libraryCommands } from '../features/pose-library/commands.ts';
import { poseCommands } from '../features/posing/commands.tsx';
import { problemCommands } from '../features/problems/stand.ts';
import { projectCommands } from '../features/project/commands.tsx';
import { referenceCommands } from '../features/reference/commands.ts';
import { sceneCommands } from '../features/scene/commands.tsx';
import { shortcutCommands } from '../features/shortcuts/commands.tsx';
import { shotCommands } from '../features/shots/commands.tsx';
import { singerCommands } from '../features/singers/commands.ts';
import { timelineCommands } from '../features/timeline/commands.ts';
import { transportCommands } from '../features/transport/commands.ts';
import { viewportCommands } from '../features/viewport/commands.ts';
import { layoutCommands } from './layout-commands.ts';
import { workspaceCommands } from './workspace-commands.ts';

/** Feeds the menus, the palette and the shortcuts. Of two that share a shortcut, the first that is enabled runs. */
export const COMMANDS = {
  ...openCommands,
  ...projectCommands,
  ...exportCommands,
  ...historyCommands,
  ...blockCommands,
  ...lipCommands,
  ...singerCommands,
  ...clipCommands,
  ...motionCommands,
  ...limbCommands,
  ...animatingCommands,
  ...poseCommands,
  ...faceCommands,
  ...pickerCommands,
  ...handCommands,
  ...libraryCommands,
  ...graphCommands,
  ...timelineCommands,
  ...viewportCommands,
  ...pathCommands,
  ...pilotCommands,
  ...sceneCommands,
  ...problemCommands,
  ...lookCommands,
  ...finishCommands,
  ...groupCommands,
  ...shotCommands,
  ...transportCommands,
  ...musicCommands,
  ...eventCommands,
  ...sectionCommands,
  ...referenceCommands,
  ...physicsCommands,
  ...workspaceCommands,
  ...layoutCommands,
  ...accessCommands,
  ...languageCommands,
  ...paletteCommands,
  ...shortcutCommands,
};

declare module '../commands/registry.ts' {
  interface CommandTable extends Record<keyof typeof COMMANDS, unknown> {}
}
