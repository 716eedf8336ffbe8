import { memoizePair } from '../../../formats/base/memoize.ts';
import { codePageOf } from '../../../formats/names/track-names.ts';
import { withoutExtension } from '../../../formats/paths/safe-name.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import type { Clip } from '../../document/clip.ts';
import type { Actor } from '../../document/project.ts';
import { bindClip } from '../../playback/skeleton/bind.ts';
import type { OpenedMotion } from './opened.ts';

/** An actor, with what is known of its file. */
export interface Dancer {
  readonly actor: Actor;
  readonly model: Model | undefined;
  /** The path of the model's file, as in `Origin.place`. */
  readonly place: string;
}

/** A file with this many tracks lists every bone of the model that it was saved from. */
const WHOLE_RIG = 100;

const foldersOf = (place: string): string[] => place.split(/[\\/]/).slice(0, -1);
const stemOf = (name: string): string => withoutExtension(name).normalize('NFKC').toLowerCase();

function sharedFolders(one: string, other: string): number {
  const [own, theirs] = [foldersOf(one), foldersOf(other)];
  const parting = own.findIndex((name, depth) => name !== theirs[depth]);
  return parting < 0 ? own.length : parting;
}

/** A name in Latin letters counts only as a whole word, so that `rin` is not found in `spring`. */
function mentions(text: string, name: string): boolean {
  const isLetter = (character = ''): boolean => /[a-z]/.test(character);
  const parts = name === '' ? [] : text.split(name);
  return parts
    .slice(1)
    .some(
      (after, at) =>
        !(isLetter(parts[at].at(-1)) && isLetter(name[0])) && !(isLetter(after[0]) && isLetter(name.at(-1))),
    );
}

/** Whether the motion's header spells the model's name, in any code page. */
export const namesModel = memoizePair(
  ({ modelName }: Clip, { name }: Model): boolean =>
    modelName !== undefined && codePageOf(modelName, name) !== undefined,
);

/** Scores for how likely a motion is for this dancer, strongest clue first: folder, file name, header and tracks. */
export function cluesFor({ name, origin, model: keys }: OpenedMotion, { actor, model, place }: Dancer): number[] {
  const names = [actor.name, actor.asset?.name ?? ''].map(stemOf);
  const { size } = keys.tracks;
  return [
    sharedFolders(origin?.place ?? '', place),
    Math.max(...names.map((each) => (mentions(stemOf(name), each) ? each.length : 0))),
    model && namesModel(keys, model) ? 1 : 0,
    model && size >= WHOLE_RIG && bindClip(keys, model).size >= 0.98 * size ? 1 : 0,
  ];
}

/** Positive if the first clues outweigh the second. */
export function compareClues(one: readonly number[], other: readonly number[]): number {
  return one.map((clue, at) => clue - other[at]).find((lead) => lead !== 0) ?? 0;
}
