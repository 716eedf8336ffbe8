import type { Model } from '../../../formats/pmx/model.ts';
import { withOnlyKeys } from '../../document/change-keys.ts';
import { type Clip, filterTracks, withTracks } from '../../document/clip.ts';
import { columnsOf } from '../../document/columns.ts';
import { emptyTrack, type Track, trackId } from '../../document/track.ts';
import { boundTracks } from '../../playback/sampling/motion.ts';
import type { Skeleton } from '../../playback/skeleton/skeleton.ts';

export interface SwitchRecorder {
  /** Call with frames in order, from 0. `guessed` is what the clip's own switches give. */
  note(frame: number, wanted: Skeleton, guessed: Skeleton): void;
  /** The clip, with new IK and visibility keys unless its own were right. */
  into(clip: Clip): Clip;
}

function differ(a: Uint8Array, b: Uint8Array): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return true;
  return false;
}

/** MMD reads all switches from one record, so every switch is keyed wherever any of them changes. */
export function recordSwitches(model: Model): SwitchRecorder {
  const changes: { frame: number; ik: Uint8Array; visible: boolean }[] = [];
  let guessIsWrong = false;
  return {
    note(frame, { ikEnabled, pose: { visible } }, guessed) {
      guessIsWrong ||= visible !== guessed.pose.visible || differ(ikEnabled, guessed.ikEnabled);
      const last = changes.at(-1);
      if (last?.visible !== visible || differ(ikEnabled, last.ik))
        changes.push({ frame, ik: ikEnabled.slice(), visible });
    },
    into(clip) {
      if (!guessIsWrong) return clip;
      const keyed = (track: Track, isOn: (change: (typeof changes)[number]) => boolean) => {
        const keys = changes.map((change) => ({ frame: change.frame, values: [], flags: [Number(isOn(change))] }));
        return [trackId(track.kind, track.name), withOnlyKeys(track, columnsOf(track.kind, keys))] as const;
      };
      const old = new Map(boundTracks(model, clip, 'ik').map(({ track, index }) => [index, track]));
      const switches = model.bones.flatMap(({ name }, bone) =>
        old.has(bone) || changes.some(({ ik }) => !ik[bone])
          ? [keyed(old.get(bone) ?? emptyTrack('ik', name), ({ ik }) => ik[bone] === 1)]
          : [],
      );
      const bare = filterTracks(clip, ({ kind }) => kind !== 'ik');
      return withTracks(bare, [keyed(emptyTrack('visibility'), ({ visible }) => visible), ...switches]);
    },
  };
}
