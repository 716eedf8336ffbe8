import { defineMessages } from '../base/message.ts';

export const say = defineMessages({
  'container.notOurs': 'This is not a Butai project.',
  'container.cutOff': 'The project file is cut off. Its previous version may be in the same folder, ending in .bak.',
  'container.damaged': 'The project is damaged. Its previous version may be in the same folder, ending in .bak.',
  'container.newer': 'A newer version of Butai saved this project (format {{version}}). Update Butai to open it.',
  'container.tooLarge': 'The project would be larger than {{limit}} MiB, which is more than Butai opens.',
});
