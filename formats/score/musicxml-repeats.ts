import { counter, numberIn } from './checks.ts';
import { childrenOf, type XmlElement } from './xml.ts';

/** A measure as it is played, and the verse that is sung then. */
export interface Visit {
  readonly measure: number;
  readonly verse: number;
}

/** A first, second or later ending. Its measures share this object. */
interface Ending {
  readonly passes: readonly number[];
  repeats: boolean;
}

interface Signs {
  readonly startsRepeat: boolean;
  /** How often the section is played in all, if it ends here with a repeat. */
  readonly times: number | undefined;
  readonly ending: Ending | undefined;
  /** The attributes of its <sound> elements, which hold the jumps. */
  readonly sound: Readonly<Partial<Record<string, string>>>;
}

/** `columns` has each measure in all parts, since a sign may be written in only one of them. */
function readSigns(columns: readonly (readonly XmlElement[])[]): Signs[] {
  let open: Ending | undefined;
  return columns.map((column) => {
    const children = column.flatMap((measure) => childrenOf(measure, 'barline', 'direction', 'sound'));
    const marks = children.flatMap((child) => (child.name === 'sound' ? child : childrenOf(child)));
    const find = (name: string, attribute: string, value: string) =>
      marks.find((mark) => mark.name === name && mark.attributes[attribute] === value)?.attributes;
    const passes = find('ending', 'type', 'start')?.number?.slice(0, 100).match(/\d+/g)?.map(Number);
    if (passes) open = { passes, repeats: false };
    const [ending, backward] = [open, find('repeat', 'direction', 'backward')];
    if (ending && backward) ending.repeats = true;
    if (backward || find('ending', 'type', 'stop') || find('ending', 'type', 'discontinue')) open = undefined;
    const sounds = marks.flatMap(({ name, attributes }) => (name === 'sound' ? Object.entries(attributes) : []));
    return {
      startsRepeat: find('repeat', 'direction', 'forward') !== undefined,
      times: backward && numberIn(backward.times ?? '2', '<repeat> times', 0),
      ending,
      sound: Object.fromEntries(sounds),
    };
  });
}

/** Plays out repeats, endings, D.C., D.S., codas and Fine. After a jump back, repeats are not taken again. */
export function playOrder(columns: readonly (readonly XmlElement[])[]): Visit[] {
  const signs = readSigns(columns);
  const placesOf = (sign: string) => new Map(signs.map(({ sound }, index) => [sound[sign], index]));
  const [segnos, codas] = [placesOf('segno'), placesOf('coda')];
  const visits: Visit[] = [];
  const played = signs.map(() => 0);
  const jumpsTaken = new Set<number>();
  const count = counter();
  let [at, start, pass, hasJumped] = [0, 0, 1, false];
  while (at < signs.length) {
    count(1);
    const { startsRepeat, times, ending, sound } = signs[at];
    if (ending && (hasJumped ? ending.repeats : !ending.passes.includes(pass))) {
      at++;
      continue;
    }
    const isAfterEndings = !ending && signs[at - 1]?.ending !== undefined;
    if ((startsRepeat || isAfterEndings) && at !== start) [start, pass] = [at, 1];
    visits.push({ measure: at, verse: Math.max(pass, ++played[at]) });
    if (hasJumped && sound.fine !== undefined) break;

    const coda = hasJumped && sound.tocoda !== undefined ? codas.get(sound.tocoda) : undefined;
    const back = sound.dacapo === 'yes' ? 0 : sound.dalsegno === undefined ? undefined : segnos.get(sound.dalsegno);
    if (coda !== undefined) [at, start, pass, hasJumped] = [coda, coda, 1, false];
    else if (times !== undefined && !hasJumped && (ending || pass < times)) [at, pass] = [start, pass + 1];
    else if (back !== undefined && !jumpsTaken.has(at)) {
      jumpsTaken.add(at);
      [at, start, pass, hasJumped] = [back, back, 1, true];
    } else {
      if (times !== undefined) [start, pass] = [at + 1, 1];
      if (jumpsTaken.has(at)) hasJumped = false;
      at++;
    }
  }
  return visits;
}
