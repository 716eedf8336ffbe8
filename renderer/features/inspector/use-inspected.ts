import { sampleKey } from '../../../engine/animation/sample-track.ts';
import type { ClipId } from '../../../engine/document/clip.ts';
import type { Key } from '../../../engine/document/columns.ts';
import { countKeysIn, extentIn, keyAt } from '../../../engine/document/find-keys.ts';
import { clipOf, type Project } from '../../../engine/document/project.ts';
import { touches } from '../../../engine/document/ranges.ts';
import { type Selection, selectedRanges, selectionOf, selectKey } from '../../../engine/document/selection.ts';
import { emptyTrack, type Track, type TrackId, type TrackKind, trackId } from '../../../engine/document/track.ts';
import { storableValue } from '../../../engine/edits/change-values.ts';
import type { Span } from '../../../engine/posing/correct-track.ts';
import { clock, usePlayback } from '../../state/clock.ts';
import { beginEdit, type Drag, mapDrag, useEditor } from '../../state/editor.ts';
import { useFocus } from '../../state/focus.ts';
import { beginKeying, useShownProject } from '../../state/keying.ts';
import { useSettings } from '../../state/settings.ts';
import { useCorrection } from '../../state/workspace.ts';
import type { NumberChange } from '../../ui/parse-number.ts';

export interface TrackPlace {
  readonly clip: ClipId;
  readonly kind: TrackKind;
  readonly name?: string;
  readonly id?: TrackId;
}

/** The key of a track that the inspector shows: a selected one, or what is at the playhead. */
export interface Inspected {
  readonly place: TrackPlace;
  readonly track: Track;
  readonly key: Key;
  /** The keys that a change goes to. Absent between keys, where a change sets one. */
  readonly keys: Selection | undefined;
  /** Whether a change goes straight into `keys`. With auto-key off, a change to one key waits as a drag does. */
  readonly direct: boolean;
  readonly count: number;
  readonly unkeyed: boolean;
  /** Begins changing one stored number. The playhead comes to the key, so that the picture shows the change. */
  begin(column: 'values' | 'flags', index: number): Drag<NumberChange>;
}

/** Begins spreading a change to one value of `key` over the span. */
export type Correct = (span: Span, key: Key, index: number) => Drag<number>;

/** With `correct`, and while there is a span, the fields show the playhead's values and correct over it. */
export function useInspected(place: TrackPlace, correct?: Correct): Inspected {
  const { clip, kind, name, id = trackId(kind, name) } = place;
  const { project, selection } = useEditor();
  const playhead = usePlayback((playback) => playback.frame);
  const autoKey = useSettings((settings) => settings.autoKey);
  const span = useCorrection((correction) => correct && correction.span);
  const follows = useFocus((focus) => (span ? 'playhead' : focus.follows));
  const trackIn = (source: Project): Track => clipOf(source, clip).tracks.get(id) ?? emptyTrack(kind, name);
  const [track, ranges] = [trackIn(project), selectedRanges(selection, clip, id)];
  const isSelected = (frame: number): boolean => keyAt(track, frame) !== undefined && touches(ranges, frame);
  const frame =
    follows === 'selection' && !isSelected(playhead) ? (extentIn(track, ranges)?.[0] ?? playhead) : playhead;
  const shown = trackIn(useShownProject(frame));
  const key = keyAt(shown, frame) ?? sampleKey(shown, frame);
  const unkeyed = shown !== track && shown.chunks.length > 0;
  const alone = keyAt(track, frame) && selectKey(clip, id, frame);
  const keys = unkeyed ? undefined : isSelected(frame) ? selectionOf([{ clip, id, ranges }]) : alone;

  const count = isSelected(frame) ? countKeysIn(track, ranges) : 1;
  const direct = keys !== undefined && (autoKey || count > 1);

  const begin: Inspected['begin'] = (column, index) => {
    clock.pause();
    if (clock.frame !== frame) clock.seek(frame);
    if (span && correct && column === 'values')
      return mapDrag(correct(span, key, index), ({ multiply, add }) => key.values[index] * multiply + add);
    if (direct) return mapDrag(beginEdit('keys.change', keys), (change) => ({ kind, column, index, ...change }));
    return mapDrag(beginKeying('keys.set', frame), ({ multiply, add }) => {
      const value = (key[column]?.[index] ?? 0) * multiply + add;
      const stored = column === 'values' ? storableValue(kind, index, value) : value;
      return {
        ...place,
        frame,
        [column]: Array.from({ length: index + 1 }, (_, at) => (at === index ? stored : undefined)),
      };
    });
  };
  return { place, track, key, keys, direct, count, unkeyed, begin };
}
