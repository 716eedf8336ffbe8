import { defineMessages } from '../../../formats/base/message.ts';
import { translator } from '../../base/translation/translate.ts';

export const t = translator(defineMessages({ 'access.undone': 'Undone: {{step}}' }));
