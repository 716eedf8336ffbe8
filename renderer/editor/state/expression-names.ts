import type { ExpressionBlock } from '../../../engine/document/face.ts';
import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(
  defineMessages({
    'expression.smile': 'Smile',
    'expression.happy': 'Happy',
    'expression.laugh': 'Laugh',
    'expression.wink': 'Wink',
    'expression.winkRight': 'Right wink',
    'expression.calm': 'Eyes shut',
    'expression.shy': 'Shy',
    'expression.sad': 'Sad',
    'expression.serious': 'Serious',
    'expression.angry': 'Angry',
    'expression.smug': 'Smug',
    'expression.surprised': 'Surprised',
  }),
);

export function expressionName(expression: ExpressionBlock['expression']): string {
  return typeof expression === 'string' ? t(`expression.${expression}`) : expression.name;
}
