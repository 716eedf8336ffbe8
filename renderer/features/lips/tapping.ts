import * as z from 'zod/mini';
import { create } from 'zustand';
import { type ActorId, FRAMES_PER_SECOND, findActor } from '../../../engine/document/project.ts';
import type { TextSyllable } from '../../../engine/document/syllables.ts';
import type { SungLyrics } from '../../../engine/tools/lips/sing-lyrics.ts';
import { type Tap, tappedSyllables } from '../../../engine/tools/lips/tapped-syllables.ts';
import type { EditParams } from '../../../engine/tools/registry.ts';
import { defineSettings } from '../../base/state/settings.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { beginEdit, history } from '../../editor/state/editor.ts';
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
  const row = findActor(history.committed.project, actor)?.face?.syllables ?? [];
  return row.length < syllables.length && row.every(({ text }, at) => text === syllables[at].text) ? row.length : 0;
}

export interface Tapping {
  press(event: { readonly timeStamp: number }): void;
  release(event: { readonly timeStamp: number }): void;
  /** Takes back the last tap. */
  retract(): void;
  /** Makes the taps so far one undo step. */
  commit(): void;
  end(): void;
}

/** Places a syllable for each tap. The taps of one run of playback are one undo step. */
export function startTapping(actor: ActorId, lines: SungLyrics['lines'], lyrics: string): Tapping {
  const syllables = lines.flatMap((line) =>
    line.map((syllable, at) => ({ syllable, endsLine: at === line.length - 1 })),
  );
  let take:
    | {
        readonly drag: Drag<EditParams<'syllables.fill'>>;
        readonly from: number;
        readonly revision: number;
        taps: Tap[];
      }
    | undefined;
  /** Where the cursor was at each revision that tapping left, so that it follows Undo and Redo. */
  const cursors = new Map<number, number>();
  let seen = history.revision;
  useTapCursor.setState(
    firstUnsung(
      actor,
      syllables.map(({ syllable }) => syllable),
    ),
  );

  function show(taps: Tap[]): void {
    if (!take) return;
    take.taps = taps;
    useTapCursor.setState(take.from + taps.length);
    if (taps.length === 0) take.drag.cancel();
    else take.drag.preview({ actor, lyrics, syllables: tappedSyllables(taps, usePlayback.getState().speed) });
  }

  function commit(): void {
    take?.drag.commit();
  }

  const stops = [
    usePlayback.subscribe(({ playing }) => playing || commit()),
    history.subscribe(() => {
      if (history.isPreviewing) return;
      // The take has ended: it was committed, or Undo has cancelled it.
      if (take) cursors.set(take.revision, take.from);
      if (take && history.revision !== take.revision) cursors.set(history.revision, take.from + take.taps.length);
      const cursor = take || history.revision !== seen ? cursors.get(history.revision) : undefined;
      [take, seen] = [undefined, history.revision];
      if (cursor !== undefined) useTapCursor.setState(cursor);
    }),
  ];
  return {
    press(event) {
      const [down, next] = [frameOf(event), syllables[useTapCursor.getState()]];
      if (!usePlayback.getState().playing || !next) return;
      // Playback has looped or jumped back.
      if (down <= (take?.taps.at(-1)?.down ?? -1)) commit();
      take ??= {
        drag: beginEdit('syllables.fill'),
        from: useTapCursor.getState(),
        revision: history.revision,
        taps: [],
      };
      show([...take.taps, { ...next, down }]);
    },
    release(event) {
      const last = take?.taps.at(-1);
      if (take && last && last.up === undefined) show(take.taps.with(-1, { ...last, up: frameOf(event) }));
    },
    retract() {
      if (take) show(take.taps.slice(0, -1));
    },
    commit,
    end() {
      commit();
      for (const stop of stops) stop();
    },
  };
}
