import type { CommandId } from '../commands/registry.ts';
import { APPEARANCE_MENU, FOCUS_MENU } from '../features/access/commands.ts';
import { PATH_MENU } from '../features/camera-path/commands.ts';
import { CLIP_COMMANDS, LAYER_COMMANDS, STRIP_COMMANDS, STRIP_MOVES } from '../features/clips/commands.ts';
import { EXPORT_MENU } from '../features/export/commands.tsx';
import { FACE_MENU } from '../features/faces/commands.tsx';
import { GRAPH_MENU } from '../features/graph/commands.tsx';
import { LANGUAGE_MENU } from '../features/language/commands.ts';
import { BODY_COMMANDS, THIN_COMMANDS } from '../features/motion/commands.tsx';
import { BEAT_STEPS, MUSIC_MENU } from '../features/music/commands.ts';
import { PHYSICS_MENU } from '../features/physics/commands.ts';
import { BONE_VIEW_MENU, POSE_MENU } from '../features/posing/commands.tsx';
import { REFERENCE_MENU } from '../features/reference/commands.ts';
import { SHORTCUT_MENU } from '../features/shortcuts/commands.tsx';
import { DIRECT_MENU, SHOT_MENU, SHOT_PLAY_MENU } from '../features/shots/menus.ts';
import { EDIT_MENU, KEYS_MENU, SELECT_MENU } from '../features/timeline/menus.ts';
import { VIDEO_MENU } from '../features/video/commands.tsx';
import { VIEW_MOVES } from '../features/viewport/commands.ts';

/** Each menu's groups of commands, which are drawn with lines between them. */
export const MENUS = {
  file: [
    ['file.new', 'file.open', 'file.openFolder', 'file.recent', 'file.import', 'file.sample'],
    ['project.save', 'project.saveAs', 'project.pack', 'project.recover'],
    EXPORT_MENU,
    ...VIDEO_MENU,
  ],
  edit: [['history.undo', 'history.redo'], ...EDIT_MENU],
  select: SELECT_MENU,
  keys: [['keys.set', 'keys.auto', 'unkeyed.key', 'unkeyed.discard'], ...KEYS_MENU, THIN_COMMANDS],
  camera: [
    ['camera.key'],
    ...DIRECT_MENU,
    PATH_MENU,
    ['view.shot', 'view.free', 'view.switch', 'view.fromShot'],
    ['view.reset', 'view.front', 'view.back', 'view.left', 'view.right', 'view.top'],
    VIEW_MOVES,
  ],
  shot: SHOT_MENU,
  motion: [BODY_COMMANDS, ['file.importClips', ...CLIP_COMMANDS], STRIP_COMMANDS, STRIP_MOVES, LAYER_COMMANDS],
  pose: POSE_MENU,
  face: FACE_MENU,
  scene: [
    ['actor.next'],
    ['actor.about', 'actor.replace', 'actor.giveMotion', 'actor.duplicate', 'actor.remove'],
    ['actor.earlier', 'actor.later'],
    ...PHYSICS_MENU,
  ],
  music: [...MUSIC_MENU, REFERENCE_MENU],
  play: [
    ['play.toggle'],
    ['play.previous', 'play.next', 'play.previousKey', 'play.nextKey', 'play.start', 'play.end'],
    BEAT_STEPS,
    SHOT_PLAY_MENU,
    ['loop.toggle', 'loop.start', 'loop.end', 'loop.clear'],
  ],
  view: [
    ['workspace.camera', 'workspace.motion', 'workspace.face'],
    ['view.guides', 'view.grid', 'view.timings'],
    BONE_VIEW_MENU,
    ['time.keys', 'time.graph', 'time.clips', 'time.songRow', 'time.shotRow'],
    ['time.zoomIn', 'time.zoomOut', 'time.fit', 'time.fitSelection'],
    ...GRAPH_MENU,
    APPEARANCE_MENU,
    LANGUAGE_MENU,
  ],
  help: [['palette.open'], ...SHORTCUT_MENU, FOCUS_MENU],
} as const satisfies Record<string, readonly (readonly CommandId[])[]>;

/** The groups that are drawn as submenus, with the ids of their titles. */
export const SUBMENUS = new Map<readonly string[], 'app.appearance' | 'app.graph' | 'app.language' | 'app.moveView'>([
  [APPEARANCE_MENU, 'app.appearance'],
  [LANGUAGE_MENU, 'app.language'],
  [GRAPH_MENU[0], 'app.graph'],
  [VIEW_MOVES, 'app.moveView'],
]);

export type MenuId = keyof typeof MENUS;

/** Fails to compile while a command is in no menu. */
export const EVERY_COMMAND_IS_IN_A_MENU: Record<Exclude<CommandId, (typeof MENUS)[MenuId][number][number]>, never> = {};
