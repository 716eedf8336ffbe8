import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'platform.hostGone': 'The program behind this window has stopped, so files cannot be read or written.',
  'platform.hostGoneAdvice':
    'The program behind this window has stopped, so nothing can be saved or exported. Download the project, then start Butai again and open it.',
  'platform.hostGoneDownload': 'Download the project',
  'platform.unreadable': 'It could not be read. It may have been moved or changed since it was dropped.',
  'platform.noWorker': 'A worker could not be started.',
  'platform.isFolder': 'This is a folder, not a file.',
  'platform.settingsDamaged':
    'There is a mistake on line {{line}}. Butai uses the settings that it could read, and has kept the file as {{copy}}.',
});
