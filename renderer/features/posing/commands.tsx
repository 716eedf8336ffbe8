import { chainsOf } from '../../../engine/tools/pose/bone-kinds.ts';
import { isIkOn } from '../../../engine/tools/pose/pose-values.ts';
import { type Command, commandsFor, defineCommands } from '../../commands/command.ts';
import { commandsRead } from '../../commands/registry.ts';
import { settingSwitch } from '../../commands/setting-switch.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { keyAtOnce, keyNow, shownActor } from '../../editor/state/keying.ts';
import { type PosedModel, pick, posedModel, usePicked } from '../../editor/state/picked.ts';
import { useCorrection } from '../../editor/state/workspace.ts';
import { handleCommands, isPosing } from './handle-commands.ts';
import { loadPose, savePickedBones } from './pose-files.ts';
import { markedBones, unkeyedBones } from './pose-scene.ts';
import { changePoseSettings, usePoseSettings } from './pose-settings.ts';
import { copyBones, pasteBones, useCopiedPose } from './pose-transfer.ts';
import { startCorrecting } from './start-correcting.ts';

for (const store of [usePicked, usePoseSettings, useCorrection, useCopiedPose, useAssets]) commandsRead(store);

const hasBones = ({ bones }: PosedModel): boolean => bones.length > 0;

const hasCopy = (): boolean => useCopiedPose.getState().pose !== undefined;
const isCorrecting = (): boolean => useCorrection.getState().span !== undefined;

/** A command of the Motion workspace. */
function onModel(
  title: string,
  key: string | undefined,
  run: (posed: PosedModel) => unknown,
  allows?: (posed: PosedModel) => boolean,
): Command {
  const onPosed = commandsFor(() => (isPosing() ? posedModel() : undefined));
  return { ...onPosed(title, run, allows), keys: key ? [key] : [] };
}

/** Resets or mirrors the picked bones, or the whole pose if none are picked. */
function changePose(id: 'pose.reset' | 'pose.mirror', { actor, bones, carried }: PosedModel): void {
  const frame = clock.pause();
  keyAtOnce(id, frame, { actor: actor.id, frame, bones: bones.length > 0 ? [...bones, ...carried] : undefined });
}

function keyBones({ actor, bones, carried }: PosedModel): void {
  const frame = clock.pause();
  keyNow('pose.set', frame, {
    actor: actor.id,
    frame,
    bones: [...bones, ...carried].map((bone) => ({ bone })),
    split: true,
  });
}

function switchIk(posed: PosedModel): void {
  const [frame, bones] = [clock.pause(), chainsOf(posed.model, posed.bones)];
  const enabled = !bones.some((bone) => isIkOn(shownActor(posed.actor.id), frame, bone));
  keyAtOnce('ik.key', frame, { actor: posed.actor.id, frame, bones, enabled });
}

export const poseCommands = defineCommands({
  ...handleCommands,
  'pose.pickAll': onModel('Pick all bones', 'A', ({ actor, model }) => pick(actor.id, markedBones(model))),
  'pose.pickUnkeyed': onModel('Pick the bones changed but not keyed', 'S', (posed) =>
    pick(posed.actor.id, unkeyedBones(posed)),
  ),
  'pose.pickNone': onModel('Pick no bones', 'Shift+A', ({ actor }) => pick(actor.id, []), hasBones),
  'pose.key': onModel('Key the picked bones', 'Enter', keyBones, hasBones),
  'pose.ik': onModel(
    'Switch IK of the picked bones',
    undefined,
    switchIk,
    ({ model, bones }) => chainsOf(model, bones).length > 0,
  ),
  'pose.reset': onModel('Reset pose', 'Alt+B', (posed) => changePose('pose.reset', posed)),
  'pose.mirror': onModel('Mirror pose', 'Alt+X', (posed) => changePose('pose.mirror', posed)),
  'pose.copy': onModel('Copy pose', 'Alt+C', copyBones),
  'pose.paste': onModel('Paste pose', 'Alt+V', (posed) => pasteBones(posed, false), hasCopy),
  'pose.pasteMirrored': onModel('Paste pose mirrored', 'Alt+Shift+V', (posed) => pasteBones(posed, true), hasCopy),
  'pose.load': onModel('Load a VPD…', undefined, (posed) => loadPose(posed)),
  'pose.loadPicked': onModel(
    'Load a VPD onto the picked bones…',
    undefined,
    (posed) => loadPose(posed, posed.bones),
    hasBones,
  ),
  'pose.savePicked': onModel('Save the picked bones as VPD…', undefined, (posed) => savePickedBones(posed), hasBones),
  'pose.markers': {
    title: 'Bone markers',
    keys: ['H'],
    enabled: isPosing,
    ...settingSwitch(usePoseSettings, changePoseSettings, 'boneMarkers'),
  },
  'pose.simulated': {
    title: 'Markers on physics bones',
    enabled: isPosing,
    ...settingSwitch(usePoseSettings, changePoseSettings, 'simulatedMarkers'),
  },
  'pose.path': {
    title: 'Path of the picked bone',
    enabled: isPosing,
    ...settingSwitch(usePoseSettings, changePoseSettings, 'bonePath'),
  },
  'pose.ghosts': {
    title: 'Ghosts of the neighbouring keys',
    enabled: isPosing,
    ...settingSwitch(usePoseSettings, changePoseSettings, 'poseGhosts'),
  },
  'span.toggle': {
    title: 'Correct over a span',
    keys: ['Shift+C'],
    checked: isCorrecting,
    run: () => (isCorrecting() ? useCorrection.setState({ span: undefined }) : startCorrecting()),
  },
});

export const POSE_KEYING = ['pose.key', 'pose.ik', 'span.toggle'] as const;

export const POSE_MENU = [
  ['pose.reset', 'pose.mirror', 'pose.copy', 'pose.paste', 'pose.pasteMirrored'],
  ['pose.load', 'pose.loadPicked', 'export.pose', 'pose.savePicked'],
] as const;

export const BONE_TOOL_MENU = [
  ['pose.pickAll', 'pose.pickUnkeyed', 'pose.pickNone'],
  ['pose.selectTool', 'pose.rotateTool', 'pose.moveTool', 'pose.scaleTool', 'pose.snap'],
  ['pose.switchAxes', 'pose.localAxes', 'pose.parentAxes', 'pose.worldAxes'],
] as const;

/** A group of the View menu. */
export const BONE_VIEW_MENU = ['pose.look', 'pose.markers', 'pose.simulated', 'pose.path', 'pose.ghosts'] as const;
