import { defineMessages } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'project.invalid': 'The project is damaged: {{part}}.',
  'project.badField': 'The project is damaged: its field {{field}} cannot be read. {{cause}}',
  'project.part.header': 'its header is not valid',
  'project.part.clips': 'its clip for the camera and light is missing',
  'project.part.clip': 'its clip {{name}} is missing',
  'project.part.actors': 'two of its models or accessories have the same id',
  'project.part.actor': 'the layers of its model or accessory {{name}} are not valid',
  'project.part.track': 'its track {{name}} is not valid',
  'project.part.order': 'its {{name}} keys are out of order',
  'project.part.keys': 'it states more keys than a project can hold',
  'project.part.second': 'it holds {{name}} twice',
  'project.assetOffered':
    '"{{name}}" is missing. {{place}} has the same name but is a different file, so it was not used.',
  'project.assetChanged': '"{{name}}" has changed since the project was saved.',
  'project.assetUnreadable': '"{{name}}" could not be used. {{cause}}',
  'project.newerInTheWay':
    'A newer version of Butai saved this project, so it was not overwritten. Use --force to overwrite it.',
  'project.packed':
    'The project now contains its models. Most models may not be redistributed: read their terms before you share it.',
});
