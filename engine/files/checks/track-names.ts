import type { Message } from '../../../formats/base/message.ts';
import { CP932, GBK, UTF8 } from '../../../formats/names/code-pages.ts';
import { codePageOf, encodeName } from '../../../formats/names/track-names.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import type { Clip } from '../../document/clip.ts';
import type { Problem } from '../../document/problem.ts';
import type { Track } from '../../document/track.ts';
import type { TrackKind } from '../../document/track-kinds.ts';
import { hexOf, nameRoom, storedName } from '../../document/track-names.ts';
import { boundItem, itemsFor } from '../../playback/skeleton/bind.ts';
import { say } from './messages.ts';

/** Returns a function that finds another bone or morph whose name a VMD would cut to the same bytes as a track's. */
function rivalFinder(model: Model): (track: Track, name: string) => string | undefined {
  const byKind = new Map<TrackKind, Map<string, string[]>>();
  const namesByCut = (kind: TrackKind): Map<string, string[]> => {
    const table = byKind.get(kind) ?? new Map<string, string[]>();
    for (const { name } of byKind.has(kind) ? [] : itemsFor(model, { kind })) {
      const cut = hexOf(storedName({ kind, name }));
      const [first = name, second] = table.get(cut) ?? [];
      if (second === undefined) table.set(cut, first === name ? [name] : [first, name]);
    }
    byKind.set(kind, table);
    return table;
  };
  return (track, name) => {
    const stored = storedName(track);
    if (stored.length < nameRoom(track)) return undefined;
    return namesByCut(track.kind)
      .get(hexOf(stored))
      ?.find((other) => other !== name);
  };
}

/** A warning if a name stored as these bytes binds only under some code pages, and so not in every MMD. */
export function spellingWarning(name: string, stored = encodeName(name)): Message | undefined {
  const page = codePageOf(stored, name);
  if (!page || page === CP932) return undefined;
  if (CP932.encode(name)) return say('check.nameMisspelt', { name, encoding: page.name });
  if (page === GBK) return say('check.nameInGbk', { name });
  return page === UTF8 ? say('check.nameInUtf8', { name }) : say('check.nameInCodePage', { name, encoding: page.name });
}

/** Reports the names that MMD would fail to bind to the right bone or morph. */
export function nameProblems(clip: Clip, model: Model | undefined): Problem[] {
  const problems: Problem[] = [];
  const written = new Map<string, string>();
  const rivalOf = model && rivalFinder(model);
  const spellings = new Map<string, Problem>();
  for (const [id, track] of clip.tracks) {
    if (track.kind !== 'bone' && track.kind !== 'morph' && track.kind !== 'ik') continue;
    const bound = boundItem(clip, model, id);
    const name = bound?.name ?? track.name;
    const [room, stored] = [nameRoom(track), storedName(track)];
    const place = { name, track: id };
    const cutInCharacter = stored.length === room && track.name.endsWith('\ufffd');
    if (cutInCharacter || (codePageOf(stored, name)?.encode(name) ?? encodeName(name)).length > room) {
      // A name that was already cut, and that the model lacks, is written unchanged and reported only as unbound.
      const isStray = cutInCharacter && model !== undefined && !bound;
      if (!isStray)
        problems.push({ code: 'name-too-long', message: say('check.nameTooLong', { name, room }), ...place });
    } else {
      const message = spellingWarning(name, stored);
      if (message && !spellings.has(message.id))
        spellings.set(message.id, { code: 'name-not-japanese', message, ...place });
    }
    const other = written.get(track.kind + hexOf(stored)) ?? (bound && rivalOf?.(track, name));
    if (other !== undefined) {
      problems.push({ code: 'name-collision', message: say('check.nameCollision', { name, other }), ...place });
    }
    written.set(track.kind + hexOf(stored), name);
  }
  return [...problems, ...spellings.values()];
}
