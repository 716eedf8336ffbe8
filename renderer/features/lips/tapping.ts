import * as z from 'zod/mini';
import { create } from 'zustand';
import { type ActorId, FRAMES_PER_SECOND } from '../../../engine/document/project.ts';
import type { TextSyllable } from '../../../engine/document/syllables.ts';
import { phrased } from '../../../engine/tools/lips/phrase.ts';
import type { SungLyrics } from '../../../engine/tools/lips/sing-lyrics.ts';
import { type Tap, tappedSyllables } from '../../../engine/tools/lips/tapped-syllables.ts';
import type { EditParams } from '../../../engine/tools/registry.ts';
import { defineSettings } from '../../base/state/settings.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { beginEdit, history } from '../../editor/state/editor.ts';
import { blocksOf } from '../../editor/state/picked-blocks.ts';
import type { Drag } from '../../ui/drag.ts';

export const MAX_TAP_DELAY = 1000;

/** In milliseconds: a delay that the system does not report, as with some wireless headphones. */
export const [useTapSettings, changeTapSettings] = defineSettings(
  z.object({ tapDelay: z.catch(z.int().check(z.minimum(-MAX_TAP_DELAY), z.maximum(MAX_TAP_DELAY)), 0) }),
);

/** The index, among all the lyrics' syllables, of the one that the next tap places. */
export const useTapCursor = create<number>(() => 0);

/** The frame that was being heard when a key moved. The clock follows the sound that is leaving the speakers. */
function frameOf({ timeStamp }: { readonly timeStamp: number }): number {
  const late = performance.now() - timeStamp + useTapSettings.getState().tapDelay;
  return Math.max(0, clock.now() - (late / 1000) * FRAMES_PER_SECOND * usePlayback.getState().speed);
}

/** If the row sings the start of these lyrics, as after an earlier sitting, tapping goes on from there. */
function firstUnsung(actor: ActorId, syllables: readonly TextSyllable[]): number {
  const row = blocksOf({ actor, row: 'syllables' }, history.committed.project);
  return row.length < syllables.length && row.every(({ text }, at) => text === syllables[at].text) ? row.length : 0;
}

export interface Tapping {
  press(event: { readonly timeStamp: number }): void;
  release(event: { readonly timeStamp: number }): void;
  /** Takes back the last tap, if nothing else was done since. */
  retract(): void;
  /** Makes this syllable the next to be tapped. */
  goTo(place: number): void;
  end(): void;
}

/** The taps of one run of playback. They place the syllables from `from` on. */
interface Take {
  readonly from: number;
  readonly taps: readonly Tap[];
}

/** Places a syllable for each tap. Each is an undo step, so that none is lost to Undo, a save or a crash. */
export function startTapping(actor: ActorId, lines: SungLyrics['lines'], lyrics: string): Tapping {
  const syllables = lines.flatMap((line) =>
    line.map((syllable, at) => ({ syllable, endsLine: at === line.length - 1 })),
  );
  /** The take before and after each tap, by the history's revision, so that the next syllable follows Undo and Redo. */
  const [before, after] = [new Map<number, Take>(), new Map<number, Take>()];
  let take: Take = { from: firstUnsung(actor, lines.flat()), taps: [] };
  /** The tap whose key is still down. */
  let held: Drag<EditParams<'syllables.fill'>> | undefined;
  let seen = history.revision;

  function moveTo(next: Take): void {
    take = next;
    useTapCursor.setState(take.from + take.taps.length);
  }

  /** A tap places its own syllable, and ends the one before it. */
  function show(taps: readonly Tap[]): void {
    moveTo({ ...take, taps });
    const sung = phrased(tappedSyllables(taps, usePlayback.getState().speed));
    held?.preview({ actor, lyrics, syllables: sung.map((each, at) => ({ ...each, place: take.from + at })).slice(-2) });
  }

  function goTo(place: number): void {
    held?.commit();
    moveTo({ from: place, taps: [] });
  }

  moveTo(take);
  const stops = [
    usePlayback.subscribe(({ playing }, was) => was.playing && !playing && goTo(useTapCursor.getState())),
    history.subscribe(() => {
      if (history.isPreviewing || (!held && history.revision === seen)) return;
      if (held && history.revision > seen) after.set(history.revision, take);
      const known = history.revision > seen ? after.get(history.revision) : before.get(history.revision);
      [held, seen] = [undefined, history.revision];
      if (known) moveTo(usePlayback.getState().playing ? known : { from: known.from + known.taps.length, taps: [] });
    }),
  ];
  return {
    press(event) {
      if (!usePlayback.getState().playing) return;
      held?.commit();
      const down = frameOf(event);
      // When playback has looped or jumped back, the same syllables are tapped again.
      if (down <= (take.taps.at(-1)?.down ?? -1)) goTo(take.from);
      const next = syllables[useTapCursor.getState()];
      if (!next) return;
      before.set(history.revision, take);
      held = beginEdit('syllables.fill');
      show([...take.taps, { ...next, down }]);
    },
    release(event) {
      if (held) show(take.taps.with(-1, { ...take.taps[take.taps.length - 1], up: frameOf(event) }));
      held?.commit();
    },
    retract() {
      if (held || after.has(history.revision)) history.undo();
    },
    goTo,
    end() {
      // The letters are shortcuts again, so nobody must go on tapping to the song.
      clock.pause();
      held?.commit();
      for (const stop of stops) stop();
    },
  };
}
