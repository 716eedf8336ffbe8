import { actorName } from '../../../engine/document/actor-names.ts';
import { countKeys } from '../../../engine/document/clip.ts';
import type { Project } from '../../../engine/document/project.ts';
import type { JournalSummary } from '../../base/platform/projects.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { history } from '../state/editor.ts';

const MAX_ACTORS = 4;

/** The summary is sent in a URL, whose length is limited. */
function shorten(text: string, length: number): string {
  const characters = [...text.slice(0, 2 * length + 2)];
  return characters.length > length ? `${characters.slice(0, length).join('')}…` : text;
}

export function summarise({ actors, clips }: Project): JournalSummary {
  const step = history.position > 0 ? history.steps[history.position - 1] : undefined;
  const names = actors.slice(0, MAX_ACTORS).map((actor) => shorten(actorName({ actors }, actor), 30));
  return {
    actors: actors.length > MAX_ACTORS ? [...names, '…'] : names,
    keys: [...clips.values()].reduce((sum, clip) => sum + countKeys(clip), 0),
    lastStep: step && shorten(showMessage(step.label), 100),
  };
}
