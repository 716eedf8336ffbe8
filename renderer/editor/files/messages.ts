import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'files.opening': 'Opening',
    'files.supported': 'MMD files',
    'files.models': 'Models and accessories',
    'files.motions': 'Motions and poses',
    'files.images': 'Images',
    'files.songs': 'Songs',
    'files.videos': 'Videos',
    'files.noSound': '{{name}} is not a song.',
    'files.noVideo': '{{name}} is not a video.',
    'files.chooseTitle': 'What should be opened from {{name}}?',
    'files.open': 'Open',
    'files.project': 'Project',
    'files.model': 'Model',
    'files.accessory': 'Accessory',
    'files.motion': 'Motion',
    'files.pose': 'Pose',
    'files.song': 'Song',
    'files.noModel': '{{name}} holds no model of this kind.',
    'files.noImage': '{{name}} is not an image.',
    'files.written': 'Wrote {{name}}.',
  }),
);
