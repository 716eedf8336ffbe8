import { defineMessages, type IdsOf } from '../../../formats/base/message.ts';
import { translator } from '../translation/translate.ts';

export const t = translator(
  defineMessages({
    'platform.open': 'Open',
    'platform.save': 'Save',
    'platform.cancel': 'Cancel',
    'platform.chooseFolder': 'Choose folder',
    'platform.places': 'Places',
    'platform.home': 'Home',
    'platform.desktop': 'Desktop',
    'platform.documents': 'Documents',
    'platform.downloads': 'Downloads',
    'platform.up': 'Parent folder',
    'platform.trail': 'Current folder',
    'platform.search': 'Filter by name',
    'platform.files': 'Files',
    'platform.name': 'Name',
    'platform.size': 'Size',
    'platform.modified': 'Modified',
    'platform.nothingHere': 'Nothing to show here',
    'platform.pathField': 'File name or full path',
    'platform.fileType': 'File type',
    'platform.allFiles': 'All files',
    'platform.noSuchFile': 'There is no such file.',
    'platform.noSuchFolder': 'There is no such folder.',
    'platform.exists': 'This file already exists. Replace it?',
    'platform.replace': 'Replace',
    'platform.whichFolder': 'Which folder is {{name}} in?',
    'platform.whyFolder':
      'The browser does not say where a dropped file is. Butai needs its folder to find the models and textures, and to save a project in place.',
    'platform.withoutFolder': 'Open without its folder',
    'platform.notInFolder': '{{name}} is not in this folder.',
    'platform.otherInFolder': 'The {{name}} in this folder is not the one that you dropped.',
    'platform.graphicsOffer': 'Restart to use the graphics card?',
    'platform.graphicsDetail': 'WebGPU is off for this graphics card. Butai can restart with Vulkan switched on.',
    'platform.restart': 'Restart',
    'platform.notNow': 'Not now',
  }),
);

export type PlatformTextId = IdsOf<typeof t>;
