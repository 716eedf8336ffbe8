import { actorName } from '../../../engine/document/actor-names.ts';
import type { Block } from '../../../engine/document/face.ts';
import { type ActorId, FRAMES_PER_SECOND } from '../../../engine/document/project.ts';
import { type SingerSpan, singsIn } from '../../../engine/document/singers.ts';
import { blockAt } from '../../../engine/tools/face/arrange-blocks.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import { clock } from '../../editor/state/clock.ts';
import { dancers } from '../../editor/state/dancers.ts';
import { edit, useEditor } from '../../editor/state/editor.ts';
import { markedRange } from '../../editor/state/marked-range.ts';
import type { ColorName } from '../../ui/colors.ts';
import { t } from './messages.ts';

const DANCER_COLORS: readonly ColorName[] = ['accent', 'pitch', 'z', 'yaw', 'violet', 'x', 'y', 'roll'];
/** The length of a span that is added at the playhead. */
const NEW_SPAN = 4 * FRAMES_PER_SECOND;

export const colorOfDancer = (index: number): ColorName => DANCER_COLORS[index % DANCER_COLORS.length];
export const singerRow = (): readonly SingerSpan[] => useEditor.getState().project.singers ?? [];

export function spanAtPlayhead(): SingerSpan | undefined {
  return singerRow()[blockAt(singerRow(), clock.frame)];
}

export function namesOf({ actors, everyone }: SingerSpan): string {
  const { project } = useEditor.getState();
  const named = project.actors.filter(({ id }) => actors.includes(id));
  return everyone ? t('singers.everyone') : named.map((actor) => actorName(project, actor)).join(' + ');
}

/** The span at the playhead. Where there is none: the marked range around it, or else the next few seconds. */
function framesAtPlayhead(): Block {
  const [frame, span, marked] = [Math.floor(clock.frame), spanAtPlayhead(), markedRange()];
  if (span) return { start: span.start, end: span.end };
  if (marked && marked[0] <= frame && frame <= marked[1]) return { start: marked[0], end: marked[1] + 1 };
  const next = singerRow().find(({ start }) => start > frame)?.start ?? LIMITS.frame;
  return { start: frame, end: Math.min(frame + NEW_SPAN, next) };
}

/** Names the singers at the playhead, or everyone. Playback goes on, so that lines can be given out while listening. */
export function singHere(actors?: readonly ActorId[]): void {
  const isEveryone = dancers().length > 1 && dancers().every(({ id }) => actors?.includes(id) ?? true);
  if (actors?.length === 0) edit('singers.clear', framesAtPlayhead());
  else edit('singers.set', { ...framesAtPlayhead(), actors: isEveryone ? undefined : actors });
}

export function toggleSinger(actor: ActorId): void {
  const span = spanAtPlayhead();
  const singing = dancers().flatMap(({ id }) => (span && singsIn(span, id) ? id : []));
  singHere(singing.includes(actor) ? singing.filter((id) => id !== actor) : [...singing, actor]);
}

/** Goes through the dancers one by one, and then to everyone. */
export function passToNext(): void {
  const [span, all] = [spanAtPlayhead(), dancers()];
  const next = span && !span.everyone ? all[all.findLastIndex(({ id }) => singsIn(span, id)) + 1] : all[0];
  singHere(next && [next.id]);
}
