import type { ClipId } from '../../../engine/document/clip.ts';
import type { Key } from '../../../engine/document/columns.ts';
import { countKeysIn, extentIn, keyAt } from '../../../engine/document/find-keys.ts';
import { type ActorId, clipOf, type Project } from '../../../engine/document/project.ts';
import { touches } from '../../../engine/document/ranges.ts';
import {
  type Selection,
  selectedRanges,
  selectionOf,
  selectKey,
  uniteSelections,
} from '../../../engine/document/selection.ts';
import { emptyTrack, type Track, type TrackId, trackId } from '../../../engine/document/track.ts';
import { storableValue, type TrackKind } from '../../../engine/document/track-kinds.ts';
import { sampleKey } from '../../../engine/playback/sampling/sample-track.ts';
import { homeOf } from '../../../engine/tools/edit/key-home.ts';
import { type PlayedChannel, playedActor } from '../../../engine/tools/edit/played.ts';
import { useSettings } from '../../base/state/settings.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { beginEdit, edit, useEditor } from '../../editor/state/editor.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { beginKeying, keyUnkeyed, useShownTimeline } from '../../editor/state/keying.ts';
import { useCorrection } from '../../editor/state/workspace.ts';
import { type Drag, mapDrag } from '../../ui/drag.ts';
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
  /** The keys that a change applies to. Undefined between keys, where a change sets a new key. */
  readonly keys: Selection | undefined;
  /** The keys that a change edits at once. With auto-key off, a change to one key is left unkeyed instead. */
  readonly direct: Selection | undefined;
  readonly count: number;
  readonly unkeyed: boolean;
  /** Begins changing one stored number. Seeks to the key, so that the viewport shows the change. */
  begin(column: 'values' | 'flags', index: number): Drag<NumberChange>;
  /** Keys what the fields show. */
  setKey(): void;
}

/** Begins changing a value that plays at `key`'s frame: over the correction span if there is one, else there. */
export type BeginPlayed = (key: Key, index: number) => Drag<NumberChange>;

export interface InspectedModel {
  readonly actor: ActorId;
  readonly channel: PlayedChannel;
  /** The tracks of the other picked bones, which take the same change. */
  readonly others?: readonly TrackId[];
}

/**
 * With `beginPlayed` and a correction span, the fields show the playhead's values and changes apply over the span. In a
 * mix, a bone or morph shows the mixed value, and the open clip's key is edited directly only if it alone plays.
 */
export function useInspected(place: TrackPlace, beginPlayed?: BeginPlayed, of?: InspectedModel): Inspected {
  const { clip, kind, name, id = trackId(kind, name) } = place;
  const { timeline: project, selection } = useEditor();
  const { models } = useAssets();
  const playhead = usePlayback((playback) => playback.frame);
  const autoKey = useSettings((settings) => settings.autoKey);
  const span = useCorrection((correction) => beginPlayed && correction.span);
  const follows = useFocus((focus) => (span ? 'playhead' : focus.follows));
  const trackIn = (source: Project): Track => clipOf(source, clip).tracks.get(id) ?? emptyTrack(kind, name);
  const [track, ranges] = [trackIn(project), selectedRanges(selection, clip, id)];
  const isSelected = (frame: number): boolean => keyAt(track, frame) !== undefined && touches(ranges, frame);
  const frame =
    follows === 'selection' && !isSelected(playhead) ? (extentIn(track, ranges)?.[0] ?? playhead) : playhead;
  const shownProject = useShownTimeline(frame);
  const shown = trackIn(shownProject);
  const played = of && playedActor(shownProject, models, of.actor);
  const home = of && played?.mix && homeOf(played, of.channel, [frame, frame]);
  const isMixed = home !== undefined && (home.adds || home.clip !== clip);
  const key =
    of && played && isMixed ? played.sample(of.channel, frame) : (keyAt(shown, frame) ?? sampleKey(shown, frame));
  const stored = home ? clipOf(project, home.clip).tracks.get(home.id) : track;
  const pending = home ? clipOf(shownProject, home.clip).tracks.get(home.id) : shown;
  const unkeyed = shownProject !== project && pending !== stored && Boolean(pending?.chunks.length);
  const alone = keyAt(track, frame) && selectKey(clip, id, frame);
  const keys = unkeyed ? undefined : isSelected(frame) ? selectionOf([{ clip, id, ranges }]) : alone;

  const count = isSelected(frame) ? countKeysIn(track, ranges) : 1;
  const others = of?.others ?? [];
  const posed = span !== undefined || isMixed || (others.length > 0 && count === 1);
  const direct = keys !== undefined && !posed && (autoKey || count > 1);
  const ofOthers = others.map((other) => ({ clip, id: other, ranges: selectedRanges(selection, clip, other) }));
  const changed = keys && uniteSelections(keys, selectionOf(ofOthers));

  const begin: Inspected['begin'] = (column, index) => {
    clock.pause();
    if (clock.frame !== frame) clock.seek(frame);
    if (posed && beginPlayed && column === 'values') return beginPlayed(key, index);
    if (keys && (autoKey || count > 1))
      return mapDrag(beginEdit('keys.change', changed), (change) => ({ kind, column, index, ...change }));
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
  const setKey = (): void => {
    if (keyUnkeyed(frame)) return;
    if (!of || !isMixed) edit('keys.set', { ...place, frame });
    else if (kind === 'bone') edit('pose.set', { actor: of.actor, frame, bones: [{ bone: of.channel.index }] });
    else edit('pose.set', { actor: of.actor, frame, morphs: [{ morph: of.channel.index, weight: key.values[0] }] });
  };
  return { place, track, key, keys, direct: direct ? changed : undefined, count, unkeyed, begin, setKey };
}
