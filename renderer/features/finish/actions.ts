import type { Lyrics, TextStyle, Transition, TransitionKind } from '../../../engine/document/finish.ts';
import { FRAMES_PER_SECOND } from '../../../engine/document/project.ts';
import { creditText, draftCredits } from '../../../engine/files/credits/credit-text.ts';
import { withMissingLines } from '../../../engine/files/credits/merge-credits.ts';
import { nearestTo } from '../../../engine/math/numbers.ts';
import { cutsOf } from '../../../engine/playback/scene/shots.ts';
import { creditsSpan, endOfShow } from '../../../engine/tools/finish/video-length.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import { toast } from '../../base/state/toasts.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { edit, editAll, editing, useEditor } from '../../editor/state/editor.ts';
import { showFrames } from '../../editor/state/time-view.ts';
import { ask } from '../../ui/modal.tsx';
import { currentFinish, finishedScene, openFinishing, type Picked, showFinish, useFinishing } from './finish-state.ts';
import { currentItems, goTo } from './items.ts';
import { t } from './messages.ts';

const TYPE: TextStyle = {
  x: 0.5,
  y: 0.5,
  size: 0.11,
  typeface: 'bold',
  color: [1, 1, 1],
  outline: 0.05,
  outlineColor: [0.1, 0.1, 0.14],
};
export const HIGHLIGHT = [0.45, 0.93, 0.88] as const;
const LYRICS: Lyrics = { ...TYPE, y: 1, size: 0.055, outline: 0.09, highlight: HIGHLIGHT };
const CINEMASCOPE = 2.39;
const TRANSITION_LENGTHS = { flash: 10, black: 16, white: 16 } as const;

/** Shows what was just added, which is the last of its list. */
function showAdded(list: Picked['list']): void {
  const [added] = currentItems()
    .filter((item) => item.list === list)
    .sort((a, b) => b.index - a.index);
  if (added) goTo(added);
}

/** A new title is set like the one before, so that a video's titles match. */
export function addTitle(): void {
  const start = clock.pause();
  const like = currentFinish().titles?.at(-1) ?? { ...TYPE, fade: 12 };
  const title = { ...like, start, end: start + 4 * FRAMES_PER_SECOND, text: t('finishing.newTitle') };
  const { project, songLength } = finishedScene();
  const credits = creditsSpan(project, songLength);
  // Credits wait for the last title, unless their start is set.
  const stay =
    credits && start >= credits.start
      ? [editing('finish.endCredits', { to: { ...currentFinish().endCredits, start: credits.start } })]
      : [];
  editAll('titles.add', [...stay, editing('titles.add', title)]);
  showAdded('titles');
  useFinishing.setState({ awaitsText: true });
}

export function addFade(direction: 'in' | 'out'): void {
  const { project, songLength } = finishedScene();
  const end = Math.max(2, endOfShow(project, songLength) + 1);
  const length = Math.min(direction === 'in' ? FRAMES_PER_SECOND : 2 * FRAMES_PER_SECOND, Math.floor(end / 2));
  const span = direction === 'in' ? { start: 0, end: length } : { start: end - length, end, followsEnd: true as const };
  edit('fades.add', { ...span, direction, color: 'black' });
  showAdded('fades');
}

const usual = (kind: TransitionKind): Omit<Transition, 'frame'> => ({ kind, length: TRANSITION_LENGTHS[kind] });

/** With a camera that has no cuts, it goes on the playhead. */
export function addOnNearestCut(kind: TransitionKind): void {
  const now = clock.pause();
  const frame = nearestTo(cutsOf(useEditor.getState().project), now) ?? now;
  edit('transitions.add', { frame, ...usual(kind) });
  showAdded('transitions');
}

export function addOnEveryCut(kind: TransitionKind): void {
  edit('transitions.onCuts', { range: usePlayback.getState().range ?? [0, LIMITS.frame], ...usual(kind) });
}

export function toggleLetterbox(): void {
  edit('finish.letterbox', { to: currentFinish().letterbox ? undefined : CINEMASCOPE });
  if (currentFinish().letterbox) showFinish();
}

export function toggleLyrics(): void {
  edit('finish.lyrics', { to: currentFinish().lyrics ? undefined : LYRICS });
  if (currentFinish().lyrics) openFinishing('lyrics');
}

export function currentCredits(): string {
  const { project, models } = finishedScene();
  return creditText(project, models, showMessage);
}

export function toggleEndCredits(): void {
  const isOn = currentFinish().endCredits === undefined;
  edit('finish.endCredits', { to: isOn ? {} : undefined });
  if (!isOn) return;
  showFrames();
  showAdded('credits');
}

export async function redraftCredits(): Promise<void> {
  const answers = { replace: t('finishing.replace'), add: t('finishing.addMissing') };
  const answer = await ask(t('finishing.redraftTitle'), t('finishing.redraftText'), answers);
  if (!answer) return;
  const { project, models } = finishedScene();
  const merged = withMissingLines(currentCredits(), draftCredits(project, models, showMessage));
  edit('finish.credits', { to: answer === 'add' ? merged : undefined });
}

export async function copyCredits(): Promise<void> {
  const text = currentCredits();
  if (text.trim() === '') return toast(t('finishing.noCredits'), 'warning');
  await navigator.clipboard.writeText(text).then(
    () => toast(t('finishing.copied')),
    () => toast(t('finishing.notCopied'), 'warning'),
  );
}
