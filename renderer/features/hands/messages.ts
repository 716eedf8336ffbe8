import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'hands.menu': 'Hands',
    'hands.left': 'Left hand',
    'hands.right': 'Right hand',
    'hands.both': 'Both hands',
    'hands.short.left': 'L',
    'hands.short.right': 'R',
    'hands.together': 'Sliders move both hands',
    'hands.sliderOf': '{{hand}}: {{slider}}',
    'hands.shape.fist': 'Fist',
    'hands.shape.open': 'Open',
    'hands.shape.relaxed': 'Relaxed',
    'hands.shape.peace': 'Peace',
    'hands.shape.point': 'Point',
    'hands.shape.grip': 'Grip',
    'hands.shape.heart': 'Heart',
    'hands.shape.thumbsUp': 'Thumbs up',
    'hands.slider.curl': 'Curl',
    'hands.slider.spread': 'Spread',
    'hands.slider.thumb': 'Thumb',
    'hands.slider.index': 'Index',
    'hands.slider.middle': 'Middle',
    'hands.slider.ring': 'Ring',
    'hands.slider.little': 'Little',
    'hands.none.left': 'The model has no finger bones on its left wrist, such as 左人指１ on 左手首.',
    'hands.none.right': 'The model has no finger bones on its right wrist, such as 右人指１ on 右手首.',
    'hands.none.both':
      'The model has no finger bones. Hand shapes need bones such as 左人指１ on 左手首, or index1_L on wrist_L.',
  }),
);
