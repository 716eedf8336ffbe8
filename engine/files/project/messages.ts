import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'project.invalid': 'The project is not sound: {{part}} is not as Butai writes it.',
  'project.part.header': 'its header',
  'project.part.field': '{{name}}',
  'project.part.clips': 'the list of clips',
  'project.part.clip': 'the clip {{name}}',
  'project.part.actors': 'the list of actors',
  'project.part.actor': 'the actor {{name}}',
  'project.part.track': 'the track {{name}}',
  'project.part.keys': 'the number of keys',
  'project.part.second': 'the second {{name}}',
  'project.assetOffered': '"{{name}}" is missing. {{place}} has its name but is a different file, so it was not used.',
  'project.assetChanged': '"{{name}}" has changed since the project was saved.',
  'project.assetUnreadable': '"{{name}}" could not be used. {{cause}}',
  'project.newerInTheWay': 'A newer version of Butai saved this project, so it was left alone. --force replaces it.',
  'project.packed': 'The project now holds its models. Most models may not be passed on: read their terms first.',
});
