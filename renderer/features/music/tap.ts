import { create } from 'zustand';
import type { BeatGrid } from '../../../engine/document/project.ts';
import { DEFAULT_GRID } from '../../../engine/tools/music/beat-edits.ts';
import { songSeconds } from '../../../engine/tools/music/beat-grid.ts';
import { changedGrid } from '../../../engine/tools/music/change-grid.ts';
import { gridFromTaps, MIN_TAPS, tappedGrid } from '../../../engine/tools/music/tap-tempo.ts';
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

export function gridOfTaps(): BeatGrid | undefined {
  const [{ taps, inSong }, { beats }] = [useTaps.getState(), useEditor.getState().project];
  const known = beats?.tempoMap ? beats : useSong.getState().song?.analysis.found?.grid;
  if (inSong) return gridFromTaps(taps, known, beats);
  const bpm = tappedGrid(taps, known)?.bpm;
  return bpm === undefined ? undefined : changedGrid(beats ?? DEFAULT_GRID, { bpm });
}

/** Ends the tapping, and sets the beat grid from all the taps as one undo step. */
function finish(): void {
  const [{ taps }, grid] = [useTaps.getState(), gridOfTaps()];
  useTaps.setState({ taps: [] });
  if (grid && taps.length >= MIN_TAPS) edit('beats.replace', grid);
  else if (taps.length > 0) toast(t('music.tapMore', { count: MIN_TAPS }));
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
