import { defineMessages } from '../formats/base/message.ts';

/** What Electron's main process shows in menus and error boxes, where there may be no page to ask. */
export const say = defineMessages({
  'native.cannotStart': 'Butai could not start',
  'native.keepsStopping': 'The editor keeps stopping',
  'native.about': 'About Butai',
  'native.hide': 'Hide Butai',
  'native.hideOthers': 'Hide Others',
  'native.unhide': 'Show All',
  'native.quit': 'Quit Butai',
  'native.window': 'Window',
  'native.minimize': 'Minimize',
  'native.zoom': 'Zoom',
  'native.front': 'Bring All to Front',
});
