import type { BeatTime } from '../../../engine/document/project.ts';
import { beatOfFrame, frameOfBeat, songFrame, songSeconds } from '../../../engine/tools/music/beat-grid.ts';
import { pinsOf } from '../../../engine/tools/music/pin-beats.ts';
import { isSongLoading, useSong } from '../../editor/sound/song.ts';
import { currentGrid } from '../../editor/state/beats.ts';
import { clock } from '../../editor/state/clock.ts';
import { beginEdit, edit, history, useEditor } from '../../editor/state/editor.ts';
import { frameOfX, useTimeView, xOfFrame } from '../../editor/state/time-view.ts';
import { beatLines } from '../../editor/view/beat-lines.ts';
import type { PointerDrag } from '../../ui/pointer-drag.ts';
import { pointerX } from '../../ui/scale.ts';

/** The room above the wave, which holds the numbers of the bars and the pins, and where beats are dragged. */
export const NUMBERS_HEIGHT = 12;
const GRAB_PIXELS = 5;

const accents = (): Float32Array | undefined => useSong.getState().song?.analysis.found?.accents;

/** Every change of the pins places all beats anew, which must wait for the song's accents or it would shift them. */
export const canPin = (): boolean => useEditor.getState().project.beats !== undefined && !isSongLoading();

/** The pins, with the frames that they are on. */
export function currentPins(): (BeatTime & { readonly frame: number })[] {
  const { project } = useEditor.getState();
  return (project.beats ? pinsOf(project.beats) : []).map((pin) => ({ ...pin, frame: songFrame(project, pin.time) }));
}

/** The pinned beat at a point of the waveform, or else the beat whose line is there. */
export function beatAt([x, y]: readonly [number, number]): number | undefined {
  const [grid, view] = [currentGrid(), useTimeView.getState()];
  if (!grid || !canPin() || y > NUMBERS_HEIGHT + 3) return undefined;
  const pins = currentPins().map(({ frame }) => xOfFrame(view, Math.round(frame)));
  const [nearest] = [pins, beatLines(grid, view).map((line) => line.x)].flatMap((places) =>
    places.filter((place) => Math.abs(place - x) <= GRAB_PIXELS).sort((a, b) => Math.abs(a - x) - Math.abs(b - x)),
  );
  return nearest === undefined ? undefined : Math.round(beatOfFrame(grid, frameOfX(view, nearest))) + 0;
}

export function dragBeat(beat: number, startX: number): PointerDrag {
  const [grid, drag] = [currentGrid(), beginEdit('beats.pin')];
  const start = grid ? frameOfBeat(grid, beat) : 0;
  return {
    ...drag,
    move(event) {
      const frame = start + (pointerX(event) - startX) * useTimeView.getState().framesPerPixel;
      drag.preview({ beat, time: songSeconds(history.committed.project, frame), accents: accents() });
    },
  };
}

/** Playback continues, so that a beat can be pinned as it is heard. */
export function pinNearestBeat(): void {
  const [grid, frame] = [currentGrid(), clock.now()];
  if (!grid) return;
  const time = songSeconds(useEditor.getState().project, frame);
  edit('beats.pin', { beat: Math.round(beatOfFrame(grid, frame)) + 0, time, accents: accents() });
}

export function unpin(beats: readonly number[]): void {
  edit('beats.unpin', { beats, accents: accents() });
}

export function unpinNearestBeat(): void {
  const [nearest] = currentPins().sort((a, b) => Math.abs(a.frame - clock.frame) - Math.abs(b.frame - clock.frame));
  if (nearest) unpin([nearest.beat]);
}
