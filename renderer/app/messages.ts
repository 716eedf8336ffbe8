import { defineMessages } from '../../formats/base/message.ts';
import { translator } from '../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'app.menus': 'Menus',
    'app.file': 'File',
    'app.edit': 'Edit',
    'app.select': 'Select',
    'app.shot': 'Shot',
    'app.pose': 'Pose',
    'app.face': 'Face',
    'app.motion': 'Motion',
    'app.graph': 'Graph',
    'app.clips': 'Clips',
    'app.clipsHint':
      'Drag a strip to move it, or its ends to trim and loop it · overlap two to crossfade · double-click to edit keys',
    'app.keys': 'Keys',
    'app.camera': 'Camera',
    'app.scene': 'Scene',
    'app.music': 'Music',
    'app.play': 'Play',
    'app.view': 'View',
    'app.appearance': 'Appearance',
    'app.language': 'Language',
    'app.moveView': 'Orbit, pan and distance',
    'app.help': 'Help',
    'app.search': 'Search commands',
    'app.export': 'Export…',
    'app.sampleHint':
      'This is the sample · Space plays it · drop your own model, dance and song here · F1 lists the shortcuts',
    'app.cameraHint': 'Right-drag orbits · middle-drag pans · the wheel sets the distance · Enter sets a key',
    'app.motionHint':
      'Click or box bones to pick them · X rotates · Z moves · right-drag orbits · Enter keys the picked bones',
    'app.faceHint': 'Drag a slider to key it · Lead-in is how many frames a change takes · ← and → step a frame',
    'app.selected_one': '{{count}} key selected',
    'app.selected_other': '{{count}} keys selected',
    'app.dismiss': 'Dismiss',
    'app.cancel': 'Cancel',
    'app.resize': 'Resize panels',
  }),
);
