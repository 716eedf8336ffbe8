import { submenu } from '../../commands/menu.ts';
import type { MenuEntry, Submenu } from '../../commands/menu-items.tsx';
import { t } from './messages.ts';

export const FRAMED_SIZES = ['face', 'bust', 'waist', 'full', 'wide'] as const;

const FRAMES = ['frame.face', 'frame.bust', 'frame.waist', 'frame.full', 'frame.wide', 'frame.wholeShot'] as const;
export const MOVE_MENU = [
  'move.push',
  'move.pull',
  'move.orbit',
  'move.crane',
  'move.truck',
  'move.dollyZoom',
  'move.tilt',
  'shot.move',
  'shot.follow',
  'shot.shake',
] as const;
const CUTS = ['shot.cut', 'shot.join', 'shot.slide', 'shot.trimStart', 'shot.trimEnd', 'shot.snap'] as const;
const ORDER = ['shot.earlier', 'shot.later', 'shot.duplicate', 'shot.mirror', 'shot.remove'] as const;

/** Groups of the Camera menu. */
export const DIRECT_MENU = [['camera.direct', 'camera.fit'], FRAMES] as const;

export const SHOT_MENU = [
  ['shot.take', 'shot.lock', 'shot.rename', 'shot.select'],
  submenu(() => t('shots.move'), MOVE_MENU),
  CUTS,
  ORDER,
  ['shot.thumbnails'],
] as const;

/** A group of the Play menu. */
export const SHOT_PLAY_MENU = ['shot.previous', 'shot.next', 'shot.loop'] as const;

export const SHOT_CONTEXT_MENU: readonly (MenuEntry | Submenu)[] = [
  'shot.take',
  'shot.lock',
  'shot.rename',
  'shot.loop',
  'separator',
  { title: () => t('shots.frame'), entries: FRAMES },
  { title: () => t('shots.move'), entries: MOVE_MENU },
  'separator',
  ...CUTS,
  'separator',
  ...ORDER,
];
