import { matcher } from '../../ui/matches.ts';
import { OTHER_WORDS } from './other-words.ts';

/** Any of these finds every setting. */
const SETTING_WORDS = 'settings preferences options 設定 オプション 设置 选项';

export interface Findable {
  /** The id of the command or the setting. */
  readonly id: string;
  readonly title: string;
  /** It is searched too, since it needs no IME. It is empty for a setting's choice. */
  readonly english: string;
  readonly isSetting: boolean;
}

/**
 * The entries that hold every typed word, best first: the title starts with the search, has words that start with its
 * words, is known by other words that do, or merely holds them. So "roll" finds Roll before anything that scrolls.
 */
export function rank<Entry extends Findable>(entries: readonly Entry[], search: string): Entry[] {
  const [holds, startsWords] = [matcher(search), matcher(search, 'atWordStart')];
  const typed = search.normalize('NFKC').trim().toLowerCase();
  const placeOf = ({ id, title, english, isSetting }: Entry): number => {
    const titles = `${title} ${english}`;
    const words = `${titles} ${OTHER_WORDS[id] ?? ''}`;
    const all = isSetting ? `${words} ${SETTING_WORDS}` : words;
    const tests = [
      title.toLowerCase().startsWith(typed),
      startsWords(titles),
      startsWords(words),
      holds(titles),
      holds(all),
    ];
    return tests.indexOf(true);
  };
  // A setting's choices keep their own order, and follow the commands.
  const lengthOf = ({ title, english }: Entry): number => (english === '' ? 1000 : title.length);
  return entries
    .map((entry) => ({ entry, place: placeOf(entry) }))
    .filter(({ place }) => place >= 0)
    .sort((a, b) => a.place - b.place || lengthOf(a.entry) - lengthOf(b.entry))
    .map(({ entry }) => entry);
}
