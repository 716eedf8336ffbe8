import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'video.format': 'Format',
    'video.mp4': 'MP4 video (H.264)',
    'video.webm': 'WebM video (VP9)',
    'video.png': 'PNG sequence',
    'video.shape': 'Aspect ratio',
    'video.landscape': 'Landscape',
    'video.portrait': 'Portrait',
    'video.square': 'Square',
    'video.size': 'Size',
    'video.rate': 'Frame rate',
    'video.fps': '{{fps}} fps',
    'video.supersample': 'Supersample (smoother edges, four times the work)',
    'video.song': 'With the song, as {{codec}}',
    'video.transparent': 'Transparent background',
    'video.summary_one': 'Renders {{count}} frame at {{size}}, as the camera sees it.',
    'video.summary_other': 'Renders {{count}} frames at {{size}}, as the camera sees them.',
    'video.stay': 'Keep exporting',
    'video.numbered': 'Each image gets the name that you choose, plus a number. Images of the same names are replaced.',
    'video.action': 'Export…',
    'video.rendering': 'Rendering',
    'video.done': 'Wrote {{name}}.',
    'video.donePictures_one': 'Wrote {{count}} image, numbered after {{name}}.',
    'video.donePictures_other': 'Wrote {{count}} images, numbered after {{name}}.',
    'video.closeTitle': 'Close while {{name}} is being exported?',
    'video.closeVideo': 'Closing stops the export, and no video is written.',
    'video.closePictures': 'Closing stops the export. The images that are finished are kept.',
    'video.close': 'Stop and close',
  }),
);
