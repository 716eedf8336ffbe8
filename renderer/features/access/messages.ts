import { texts } from '../../base/translation/translate.ts';

export const t = texts({ 'access.undone': 'Undone: {{step}}' });
