import { submenu, withLines } from '../../commands/menu.ts';
import type { CommandId } from '../../commands/registry.ts';
import { t } from './messages.ts';

export const FRAME_MENU = submenu(
  () => t('shots.frame'),
  ['frame.eyes', 'frame.face', 'frame.bust', 'frame.waist', 'frame.knee', 'frame.full', 'frame.wide'],
  ['frame.feet', 'frame.leftHand', 'frame.rightHand', 'frame.hands', 'frame.bone'],
  ['frame.left', 'frame.centre', 'frame.right'],
);
export const MOVE_MENU = submenu(
  () => t('shots.move'),
  ['move.push', 'move.pull', 'move.orbit', 'move.crane', 'move.truck', 'move.dollyZoom'],
  ['move.pan', 'move.tilt', 'move.roll', 'move.dutch'],
  ['move.whip', 'move.punch', 'move.reveal'],
  ['shot.move', 'shot.follow', 'shot.shake'],
);
const CUTS = ['shot.cut', 'shot.join', 'shot.slide', 'shot.trimStart', 'shot.trimEnd', 'shot.snap'] as const;
const ORDER = ['shot.earlier', 'shot.later', 'shot.duplicate', 'shot.mirror', 'shot.remove'] as const;
const ARRANGING = [submenu(() => t('shots.cuts'), CUTS), submenu(() => t('shots.arrange'), ORDER)] as const;

/** Groups of the Camera menu. */
export const DIRECT_MENU = [['camera.direct', 'camera.fit'], ['frame.wholeShot']] as const;

export const SHOT_MENU = [
  [FRAME_MENU, MOVE_MENU],
  ['shot.take', 'shot.presets', 'shot.savePreset'],
  ARRANGING,
  ['shot.lock', 'shot.rename', 'shot.subject', 'shot.select'],
  ['shot.thumbnails'],
] as const;

/** A group of the Play menu. */
export const SHOT_PLAY_MENU = ['shot.previous', 'shot.next', 'shot.loop'] as const;

export const SHOT_CONTEXT_MENU = withLines<CommandId>([
  ['shot.take', 'shot.presets', 'shot.lock', 'shot.rename', 'shot.loop'],
  [FRAME_MENU, MOVE_MENU],
  CUTS,
  ORDER,
]);
