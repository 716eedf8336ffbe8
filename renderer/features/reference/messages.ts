import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'reference.name': 'Reference video',
    'reference.none': 'Open an MP4 or WebM video to trace. It is never exported.',
    'reference.starts': 'Starts at',
    'reference.offset': 'Frame on which the video starts',
    'reference.frames': ' f',
    'reference.place': 'Show',
    'reference.behind': 'Behind',
    'reference.beside': 'Beside',
    'reference.hidden': 'Hide',
    'reference.opacity': 'Opacity',
    'reference.mirror': 'Mirrored',
    'reference.useSound': 'Use its sound as the song',
    'reference.openTitle': 'Open a reference video',
  }),
);
