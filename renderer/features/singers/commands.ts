import { LIMITS } from '../../../formats/base/limits.ts';
import { type Command, defineCommands } from '../../commands/command.ts';
import { settingSwitch } from '../../commands/setting-switch.ts';
import { runJob } from '../../editor/jobs/jobs.ts';
import { clock } from '../../editor/state/clock.ts';
import { dancers } from '../../editor/state/dancers.ts';
import { edit, useAlone } from '../../editor/state/editor.ts';
import { currentDancer } from '../../editor/state/focus.ts';
import { changeAppearance, useAppearance } from '../../ui/appearance.ts';
import { passToNext, singerRow, singHere, spanAtPlayhead, toggleSinger } from './spans.ts';

/** The row is in scene time, which the playhead is not while a clip is edited alone. */
const isInSceneTime = (): boolean => useAlone.getState().actors.length === 0;
const isGroup = (): boolean => dancers().length > 1 && isInSceneTime();
const hasRow = (): boolean => singerRow().length > 0 && isInSceneTime();

const onGroup = (title: string, run: () => unknown): Command => ({ title, enabled: isGroup, run });
const onRow = (title: string, run: () => unknown): Command => ({ title, enabled: hasRow, run });
const dancerId = (): string => currentDancer()?.id ?? '';

export function removeSpan(): void {
  const span = spanAtPlayhead();
  if (span) edit('singers.clear', { start: span.start, end: span.end });
}

export function stepToSpan(way: 1 | -1): void {
  const [row, now] = [singerRow(), clock.pause()];
  const span = way > 0 ? row.find(({ start }) => start > now) : row.findLast(({ start }) => start < now);
  if (span) clock.seek(span.start);
}

/** Moves the start of the span at the playhead there. Between spans, it is the next one's start or the last one's end. */
function trimToPlayhead(edge: 'start' | 'end'): void {
  const [row, frame] = [singerRow(), clock.pause()];
  const span =
    edge === 'start' ? row.findIndex(({ end }) => end > frame) : row.findLastIndex(({ start }) => start < frame);
  if (span >= 0) edit('singers.trim', { span, edge, frame });
}

export const singerCommands = defineCommands({
  'singers.fromLips': onGroup('Fill who sings from the lips', () => runJob('singers.fromLips', {})),
  'singers.inTurn': onGroup('Let the dancers take turns to sing', () => runJob('singers.inTurn', {})),
  'singers.solo': onGroup('The chosen dancer sings alone here', () => singHere([dancerId()])),
  'singers.join': onGroup('Add or remove the chosen dancer as a singer here', () => toggleSinger(dancerId())),
  'singers.everyone': onGroup('Everyone sings here', () => singHere()),
  'singers.pass': onGroup('Pass the line to the next dancer', passToNext),
  'singers.split': onRow('Split the line at the playhead', () =>
    edit('singers.split', { frame: Math.floor(clock.frame) }),
  ),
  'singers.start': onRow('Start the line at the playhead', () => trimToPlayhead('start')),
  'singers.end': onRow('End the line at the playhead', () => trimToPlayhead('end')),
  'singers.remove': onRow('Remove the line at the playhead', removeSpan),
  'singers.clear': onRow('Clear the row of singers', () => edit('singers.clear', { start: 0, end: LIMITS.frame })),
  'time.singerRow': { title: 'Row of singers', ...settingSwitch(useAppearance, changeAppearance, 'singerRow') },
});

export const SINGER_MENU = [
  ['singers.fromLips', 'singers.inTurn'],
  ['singers.solo', 'singers.join', 'singers.everyone', 'singers.pass'],
  ['singers.split', 'singers.start', 'singers.end', 'singers.remove', 'singers.clear'],
] as const;
