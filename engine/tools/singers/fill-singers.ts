import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import { type ActorId, FRAMES_PER_SECOND, type Project } from '../../document/project.ts';
import { touches } from '../../document/ranges.ts';
import { type SingerSpan, spanOfEveryone } from '../../document/singers.ts';
import { mouthMorphs } from '../../playback/face/mouth-shapes.ts';
import { faceModelOf } from '../../playback/face/stand-in-face.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { checkFilmedLength, danceEnd, dancersOf } from '../camera/framing/performance.ts';
import type { EditState } from '../edit/define-edit.ts';
import { faceOf } from '../edit/reads.ts';
import { sceneSections } from '../music/scene-sections.ts';
import { defineSingersEdit } from './define-singers-edit.ts';
import { say } from './messages.ts';
import { sungLines } from './sung-lines.ts';

/** A singer keeps the turn until she has had it for this many frames. */
const SHORTEST_TURN = 2.5 * FRAMES_PER_SECOND;

const FROM_LIPS = {
  params: z.object({}),
  isLong: () => true,
  reads: ({ project }: EditState): unknown[] => [
    project.singers,
    project.sections,
    project.soundOffset,
    ...project.actors.flatMap(({ id }) => faceOf(project, id)),
  ],
} as const;

/** The song's lines, and a function that makes one a span. */
function readLines(project: Project, models: Models): [SingerSpan[], (line: SingerSpan) => SingerSpan] {
  const [dancers, last] = [dancersOf(project, models), danceEnd(project)];
  checkFilmedLength([0, last]);
  const lines = sungLines(project, models, dancers, last);
  if (lines.length === 0) throw new InputError(say('singers.noLips'));
  // A model without vowel morphs cannot show that she sings, so she joins the lines that all the others sing.
  const able = dancers.filter((actor) => mouthMorphs(faceModelOf(models, actor), actor).length > 0);
  const isEveryone = ({ length }: readonly ActorId[]): boolean => length > 1 && length === able.length;
  return [lines, (line) => (isEveryone(line.actors) ? spanOfEveryone(project, line) : line)];
}

/** Replaces the row with a span for each line, which names the dancers whose lips move in it. */
export const singersFromLips = defineSingersEdit({
  id: 'singers.fromLips',
  label: 'Fill who sings from the lips',
  ...FROM_LIPS,
  change(_row, _params, { project, models }) {
    const [lines, spanOf] = readLines(project, models);
    const singers = lines.map(spanOf);
    return { singers, notes: singers.every(({ everyone }) => everyone) ? [say('singers.sameLips')] : [] };
  },
});

/** Like `singersFromLips`, but a line that several could sing goes to one of them, unless it is in a chorus. */
export const singersInTurn = defineSingersEdit({
  id: 'singers.inTurn',
  label: 'Take turns to sing',
  ...FROM_LIPS,
  change(_row, _params, { project, models }) {
    const [lines, spanOf] = readLines(project, models);
    const choruses = sceneSections(project).flatMap(({ isChorus, range }) => (isChorus ? [range] : []));
    const lastSung = new Map<ActorId, number>();
    let turn: { actor: ActorId; start: number } | undefined;
    const singers = lines.map((line) => {
      const { start, end, actors } = line;
      if (touches(choruses, (start + end) / 2)) return spanOf(line);
      const [longestSilent] = actors.toSorted((a, b) => (lastSung.get(a) ?? -1) - (lastSung.get(b) ?? -1));
      if (!turn || !actors.includes(turn.actor) || start - turn.start >= SHORTEST_TURN)
        turn = { actor: longestSilent, start };
      lastSung.set(turn.actor, end);
      return { start, end, actors: [turn.actor] };
    });
    return { singers };
  },
});
