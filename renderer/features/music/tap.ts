import { create } from 'zustand';
import { songSeconds } from '../../../engine/tools/music/beat-grid.ts';
import { MIN_TAPS, tappedGrid } from '../../../engine/tools/music/tap-tempo.ts';
import { attempt, toast } from '../../base/state/toasts.ts';
import { useSong } from '../../editor/sound/song.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { edit, useDocumentCount, useEditor } from '../../editor/state/editor.ts';
import { t } from './messages.ts';

/** A pause this long, at full speed, ends the tapping. */
const REST_MS = 1600;

/** `taps` are seconds: of the song while it plays, and otherwise of the wall clock, which gives only a tempo. */
export const useTaps = create<{ readonly taps: readonly number[]; readonly inSong?: boolean }>(() => ({ taps: [] }));

let timer = 0;

export function gridOfTaps(): ReturnType<typeof tappedGrid> {
  return tappedGrid(useTaps.getState().taps, useSong.getState().song?.analysis.found?.grid);
}

/** Ends the tapping, and sets the beat grid from all the taps as one undo step. */
function finish(): void {
  const [{ taps, inSong }, grid] = [useTaps.getState(), gridOfTaps()];
  useTaps.setState({ taps: [] });
  if (!grid || taps.length < MIN_TAPS) {
    if (taps.length > 0) toast(t('music.tapMore', { count: MIN_TAPS }));
    return;
  }
  const { beats } = useEditor.getState().project;
  // Keep the first bar near where it was, so that the bar numbers stay about the same.
  const bar = ((beats?.beatsPerBar ?? 4) * 60) / grid.bpm;
  const first =
    grid.first - bar * (beats ? Math.round((grid.first - beats.first) / bar) : Math.floor(grid.first / bar));
  edit('beats.change', inSong ? { bpm: grid.bpm, first } : { bpm: grid.bpm });
}

export function tap(): void {
  const { playing, speed } = usePlayback.getState();
  const time = playing ? songSeconds(useEditor.getState().project, clock.now()) : performance.now() / 1000;
  const { taps, inSong } = useTaps.getState();
  const goesOn = inSong === playing && time > (taps.at(-1) ?? time);
  // If playback has looped or stopped, restart the taps, or drop this stray tap if there are enough already.
  if (goesOn || taps.length < MIN_TAPS) useTaps.setState({ taps: goesOn ? [...taps, time] : [time], inSong: playing });
  clearTimeout(timer);
  timer = window.setTimeout(() => attempt(finish), REST_MS / (playing ? Math.min(1, speed) : 1));
}

useDocumentCount.subscribe(() => useTaps.setState({ taps: [] }));
