import app from './app.ts';
import cameraCommands from './camera-commands.ts';
import capture from './capture.ts';
import clips from './clips.ts';
import commands from './commands.ts';
import edits from './edits.ts';
import exporting from './export.ts';
import formats from './formats.ts';
import inspector from './inspector.ts';
import keyCommands from './key-commands.ts';
import mmdFormats from './mmd-formats.ts';
import modelCommands from './model-commands.ts';
import motion from './motion.ts';
import music from './music.ts';
import opening from './open.ts';
import platform from './platform.ts';
import problems from './problems.ts';
import project from './project.ts';
import shortcuts from './shortcuts.ts';
import shots from './shots.ts';
import timeline from './timeline.ts';
import viewport from './viewport.ts';

/** Japanese, translated by a model. docs/development/interface.md has the terms to keep to. */
export default {
  ...app,
  ...cameraCommands,
  ...capture,
  ...clips,
  ...commands,
  ...edits,
  ...exporting,
  ...formats,
  ...inspector,
  ...keyCommands,
  ...mmdFormats,
  ...modelCommands,
  ...motion,
  ...music,
  ...opening,
  ...platform,
  ...problems,
  ...project,
  ...shortcuts,
  ...shots,
  ...timeline,
  ...viewport,
};
