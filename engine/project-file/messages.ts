import { messagesFrom } from '../../formats/message.ts';

export const say = messagesFrom({
  'project.invalid': 'The project is not sound: {{part}} is not as Butai writes it.',
  'project.assetChanged': '"{{name}}" has changed since the project was saved.',
  'project.assetUnreadable': '"{{name}}" could not be used. {{cause}}',
  'project.newerInTheWay': 'A newer version of Butai saved this project, so it was left alone. --force replaces it.',
  'project.packed': 'The project now holds its models. Most models may not be passed on: read their terms first.',
});
