import type { Actor } from '../../../engine/document/project.ts';
import type { Hand } from '../../../engine/tools/limbs/grip.ts';
import { type Command, commandsFor, defineCommands } from '../../commands/command.ts';
import { commandsRead } from '../../commands/registry.ts';
import { settingSwitch } from '../../commands/setting-switch.ts';
import { clock } from '../../editor/state/clock.ts';
import { focusedActor } from '../../editor/state/focus.ts';
import { keyAtOnce } from '../../editor/state/keying.ts';
import { posedModel } from '../../editor/state/picked.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import type { GizmoTool } from './gizmo.ts';
import { palmsFor, putInHand } from './hands.ts';
import { lookAtBones, lookAtHandles } from './look-at-bones.ts';
import { isPerformer, isPlacing, placedActor, placeWhole, shownHandle, useWholeModels } from './placed-actor.ts';
import { changePoseSettings, type PoseSettings, usePoseSettings } from './pose-settings.ts';

commandsRead(useWholeModels);

export const isPosing = (): boolean => posedModel() !== undefined && useWorkspace.getState().workspace === 'motion';
const hasHandles = (): boolean => isPosing() || isPlacing();

/** Bones and whole actors each remember their own tool. Only a whole actor scales, and only bones are selected. */
function tool(title: string, key: string, chosen: GizmoTool | 'select'): Command {
  return {
    title,
    keys: [key],
    enabled: chosen === 'select' ? isPosing : hasHandles,
    checked: () => usePoseSettings.getState()[isPlacing() ? 'placeTool' : 'poseTool'] === chosen,
    run() {
      if (chosen === 'select' || chosen === 'scale') placeWhole(chosen === 'scale');
      if (chosen !== 'select' && isPlacing()) changePoseSettings({ placeTool: chosen });
      else if (chosen !== 'scale') changePoseSettings({ poseTool: chosen });
    },
  };
}

function axes(title: string, poseAxes: PoseSettings['poseAxes']): Command {
  return {
    title,
    enabled: hasHandles,
    checked: () => usePoseSettings.getState().poseAxes === poseAxes,
    run: () => changePoseSettings({ poseAxes }),
  };
}

const onProp = commandsFor(() => [focusedActor()].find((actor) => actor && !isPerformer(actor)));

function hand(title: string, side: Hand): Command {
  const canTake = (actor: Actor): boolean => palmsFor(actor).some((palm) => palm.hand === side);
  return onProp(title, (actor) => putInHand(actor, side), canTake);
}

function takeOut({ id }: Actor): void {
  const frame = clock.pause();
  keyAtOnce('prop.release', frame, { actor: id, frame });
}

function lookAtSubject(): void {
  const [placed, posed] = [placedActor(), posedModel()];
  if (placed) lookAtHandles(placed);
  else if (posed) lookAtBones(posed);
}

export const handleCommands = defineCommands({
  'pose.selectTool': tool('Select tool', 'C', 'select'),
  'pose.rotateTool': tool('Rotate tool', 'X', 'rotate'),
  'pose.moveTool': tool('Move tool', 'Z', 'move'),
  'pose.scaleTool': tool('Scale tool', 'Shift+Z', 'scale'),
  'pose.whole': {
    title: 'Move, rotate or scale the whole model',
    keys: ['Alt+W'],
    enabled: isPosing,
    checked: isPlacing,
    run: () => placeWhole(!isPlacing()),
  },
  'pose.switchAxes': {
    title: 'Switch between local and world axes',
    keys: ['L'],
    enabled: hasHandles,
    run: () => changePoseSettings({ poseAxes: usePoseSettings.getState().poseAxes === 'local' ? 'world' : 'local' }),
  },
  'pose.localAxes': axes('Local axes', 'local'),
  'pose.parentAxes': axes('Parent axes', 'parent'),
  'pose.worldAxes': axes('World axes', 'world'),
  'pose.snap': {
    title: 'Snap the handles',
    keys: ['Shift+X'],
    enabled: hasHandles,
    ...settingSwitch(usePoseSettings, changePoseSettings, 'poseSnap'),
  },
  'pose.look': { title: 'Look at the picked bones', keys: ['B'], enabled: hasHandles, run: lookAtSubject },
  'prop.leftHand': hand('Put in the left hand', 'left'),
  'prop.rightHand': hand('Put in the right hand', 'right'),
  'prop.release': onProp('Take out of the hand', takeOut, (actor) => shownHandle(actor)?.holder !== undefined),
});

/** A group of the Scene menu. */
export const PLACING_MENU = ['pose.whole', 'prop.leftHand', 'prop.rightHand', 'prop.release'] as const;
