import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'platform.hostGone': "Butai's background process has stopped, so files cannot be read or written.",
  'platform.hostGoneAdvice':
    "Butai's background process has stopped, so nothing can be saved or exported. Download the project, then start Butai again and open it.",
  'platform.hostGoneDownload': 'Download the project',
  'platform.unreadable': 'The file could not be read. It may have been moved or changed since it was dropped.',
  'platform.noWorker': 'A background task could not be started.',
  'platform.isFolder': 'This is a folder, not a file.',
  'platform.settingsDamaged':
    'There is a mistake on line {{line}}. Butai uses the settings that it could read, and has kept the file as {{copy}}.',
});
