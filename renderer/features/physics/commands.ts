import { createElement } from 'react';
import type { Actor } from '../../../engine/document/project.ts';
import { hasFloor, hasPhysics } from '../../../engine/playback/physics/settings.ts';
import { showDialog } from '../../base/state/dialogs.ts';
import { defineCommands } from '../../commands/command.ts';
import { commandsRead } from '../../commands/registry.ts';
import { settingSwitch } from '../../commands/setting-switch.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { edit, useEditor } from '../../editor/state/editor.ts';
import { currentModel } from '../../editor/state/focus.ts';
import { changePhysicsSettings, usePhysicsSettings } from './physics-settings.ts';
import { SpanDialog } from './span-dialog.tsx';

commandsRead(usePhysicsSettings);

/** The current model, if it has anything to simulate. */
function physicsModel(): Actor | undefined {
  const actor = currentModel();
  return hasPhysics(useAssets.getState().models, actor) ? actor : undefined;
}

const isFloorOn = (): boolean => hasFloor(useEditor.getState().project);

export const physicsCommands = defineCommands({
  'physics.simulate': {
    title: 'Simulate physics for this model',
    enabled: () => physicsModel() !== undefined,
    checked: () => physicsModel() !== undefined && currentModel()?.physics !== false,
    run() {
      const actor = physicsModel();
      if (actor) edit('actor.change', { actor: actor.id, change: { physics: actor.physics === false } });
    },
  },
  'physics.span': {
    title: 'Key physics off or on…',
    enabled: () => physicsModel() !== undefined,
    run() {
      const actor = physicsModel();
      clock.pause();
      return actor && showDialog((close) => createElement(SpanDialog, { actor, close }));
    },
  },
  'physics.floor': {
    title: 'Physics floor',
    checked: isFloorOn,
    run: () => edit('physics.change', { floor: !isFloorOn() }),
  },
  'physics.bodies': {
    title: 'Show rigid bodies and joints',
    ...settingSwitch(usePhysicsSettings, changePhysicsSettings, 'physicsBodies'),
  },
});

/** Groups of the Scene menu. */
export const PHYSICS_MENU = [['physics.simulate', 'physics.span', 'physics.floor', 'physics.bodies']] as const;
