import { type CommandsIn, type MenuGroup, submenu } from '../commands/menu.ts';
import type { CommandId } from '../commands/registry.ts';
import { APPEARANCE_MENU, FOCUS_MENU } from '../features/access/commands.ts';
import { ANIMATING_MENU } from '../features/animating/commands.tsx';
import { PICKER_MENU } from '../features/bone-picker/commands.ts';
import { PATH_MENU } from '../features/camera-path/commands.ts';
import { CLIP_COMMANDS, LAYER_COMMANDS, STRIP_COMMANDS, STRIP_MOVES } from '../features/clips/commands.ts';
import { EVENT_STEPS } from '../features/dance-events/commands.ts';
import { EXPORT_KINDS } from '../features/export/export-kinds.ts';
import { BLOCK_MENU } from '../features/face-rows/commands.ts';
import { FACE_MENU } from '../features/faces/commands.tsx';
import { FINISH_MENU } from '../features/finish/commands.tsx';
import { GRAPH_MENU } from '../features/graph/commands.tsx';
import { GROUP_MENU } from '../features/group/commands.tsx';
import { HAND_MENU } from '../features/hands/commands.ts';
import { LANGUAGE_MENU } from '../features/language/commands.ts';
import { LIMB_COMMANDS } from '../features/limbs/commands.tsx';
import { LIP_MENU } from '../features/lips/commands.tsx';
import { LOOK_MENU } from '../features/look/commands.tsx';
import { BODY_COMMANDS, THIN_COMMANDS } from '../features/motion/commands.tsx';
import { BEAT_MENU, BEAT_STEPS, SONG_MENU, SOUND_MENU } from '../features/music/commands.ts';
import { SECTION_MENU } from '../features/music/section-commands.tsx';
import { PHYSICS_MENU } from '../features/physics/commands.ts';
import { PILOT_MENU } from '../features/pilot/commands.ts';
import { LIBRARY_MENU } from '../features/pose-library/commands.ts';
import { BONE_TOOL_MENU, BONE_VIEW_MENU, POSE_KEYING, POSE_MENU } from '../features/posing/commands.tsx';
import { PLACING_MENU } from '../features/posing/handle-commands.ts';
import { REFERENCE_MENU } from '../features/reference/commands.ts';
import { SHORTCUT_MENU } from '../features/shortcuts/commands.tsx';
import { DIRECT_MENU, SHOT_MENU, SHOT_PLAY_MENU } from '../features/shots/menus.ts';
import { SINGER_MENU } from '../features/singers/commands.ts';
import {
  CURVE_MENU,
  FRAME_COMMANDS,
  KEYS_MENU,
  MARKER_MENU,
  PASTE_VARIANTS,
  ROW_MENU,
  SELECT_MENU,
} from '../features/timeline/menus.ts';
import { VIEW_MOVES } from '../features/viewport/commands.ts';
import { titled } from './messages.ts';

/** Each menu's groups, which are drawn with lines between them. A feature may make any of its groups a `submenu`. */
export const MENUS = {
  file: [
    ['file.new', 'file.open', 'file.openFolder', 'file.recent', 'file.import', 'file.sample'],
    ['project.save', 'project.saveAs', 'project.pack', 'project.recover'],
    ['export.open', submenu(titled('app.exportAs'), EXPORT_KINDS)],
  ],
  edit: [
    ['history.undo', 'history.redo'],
    ['keys.cut', 'keys.copy', 'keys.paste', submenu(titled('app.pasteSpecial'), PASTE_VARIANTS), 'keys.delete'],
    ['keys.set', 'keys.auto', 'keys.autoEase'],
    submenu(titled('app.select'), ...SELECT_MENU),
    submenu(titled('app.keys'), ['unkeyed.key', 'unkeyed.discard'], ...KEYS_MENU, THIN_COMMANDS),
    submenu(titled('app.curves'), ['curves.automatic'], ...CURVE_MENU),
    submenu(titled('app.frames'), FRAME_COMMANDS),
    submenu(titled('app.rows'), ...ROW_MENU),
    submenu(titled('app.markers'), ...MARKER_MENU),
  ],
  view: [
    ['workspace.camera', 'workspace.motion', 'workspace.face'],
    ['panel.problems', 'panel.history', 'panel.hideAll', 'view.plain'],
    submenu(
      titled('app.viewpoint'),
      ['view.shot', 'view.free', 'view.switch', 'view.fromShot'],
      ['view.split', 'view.splitTop'],
      ['view.reset', 'view.front', 'view.back', 'view.left', 'view.right', 'view.top'],
    ),
    submenu(titled('app.moveView'), VIEW_MOVES),
    submenu(titled('app.overlays'), ['view.guides', 'view.grid', 'view.timings'], BONE_VIEW_MENU),
    submenu(
      titled('app.timeline'),
      ['time.keys', 'time.graph', 'time.clips'],
      ['time.songRow', 'time.shotRow', 'time.singerRow'],
      ['time.eventRow', 'events.snap'],
      ['time.zoomIn', 'time.zoomOut', 'time.fit', 'time.fitSelection'],
    ),
    submenu(titled('app.graph'), ...GRAPH_MENU),
    [submenu(titled('app.appearance'), APPEARANCE_MENU), submenu(titled('app.language'), LANGUAGE_MENU)],
  ],
  scene: [
    ['actor.next', 'subject.picture', 'subject.light', 'subject.look', 'subject.gravity'],
    ['actor.rename', 'actor.about', 'actor.replace', 'actor.giveMotion', 'actor.duplicate', 'actor.remove'],
    ['stage.add', 'stage.stand'],
    PLACING_MENU,
    submenu(titled('app.drawOrder'), ['actor.earlier', 'actor.later']),
    ...LOOK_MENU,
    ...FINISH_MENU,
    submenu(titled('app.group'), ...GROUP_MENU),
    submenu(titled('app.physics'), ...PHYSICS_MENU),
    submenu(titled('app.song'), ...SONG_MENU),
    submenu(titled('app.beats'), ...BEAT_MENU),
    submenu(titled('app.sections'), ...SECTION_MENU),
    submenu(titled('app.reference'), REFERENCE_MENU),
  ],
  camera: [['camera.key'], PILOT_MENU, ...DIRECT_MENU, submenu(titled('app.path'), PATH_MENU)],
  shot: SHOT_MENU,
  motion: [
    POSE_KEYING,
    submenu(titled('app.pose'), ...POSE_MENU, LIBRARY_MENU),
    HAND_MENU,
    submenu(titled('app.bones'), PICKER_MENU, ...BONE_TOOL_MENU),
    submenu(titled('app.animate'), ...ANIMATING_MENU),
    submenu(titled('app.face'), ...FACE_MENU),
    submenu(titled('app.lips'), ...LIP_MENU),
    submenu(titled('app.singers'), ...SINGER_MENU),
    submenu(titled('app.blocks'), ...BLOCK_MENU),
    BODY_COMMANDS,
    LIMB_COMMANDS,
    submenu(titled('app.clips'), ['file.importClips', ...CLIP_COMMANDS]),
    submenu(titled('app.strips'), STRIP_COMMANDS, STRIP_MOVES),
    submenu(titled('app.layers'), LAYER_COMMANDS),
  ],
  play: [
    ['play.toggle', 'play.fullScreen', 'play.start', 'play.end'],
    submenu(
      titled('app.step'),
      ['play.previous', 'play.next', 'play.previousKey', 'play.nextKey'],
      BEAT_STEPS,
      EVENT_STEPS,
    ),
    SHOT_PLAY_MENU,
    ['loop.toggle', 'loop.start', 'loop.end', 'loop.clear'],
    SOUND_MENU,
  ],
  help: [['palette.open'], ...SHORTCUT_MENU, FOCUS_MENU],
} as const satisfies Record<string, readonly MenuGroup[]>;

export type MenuId = keyof typeof MENUS;

/** Fails to compile while a command is in no menu. */
export const EVERY_COMMAND_IS_IN_A_MENU: Record<Exclude<CommandId, CommandsIn<(typeof MENUS)[MenuId]>>, never> = {};
