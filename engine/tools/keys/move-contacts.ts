import { type Clip, type ClipId, mapTracks } from '../../document/clip.ts';
import { followingOf } from '../../document/following.ts';
import { clipOf, type Project, withClip } from '../../document/project.ts';
import { ALL_FRAMES, NO_END } from '../../document/ranges.ts';
import { selectedExtent, selectedRanges } from '../../document/selection.ts';
import { sourceModelOf } from '../../playback/group/followed-layer.ts';
import { mirrorClip } from '../../playback/mixing/mirror-clip.ts';
import { keysPlaying } from '../../playback/sampling/split-track.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import type { EditState } from '../edit/define-edit.ts';
import { type KeyMove, movedKeys, selectsAllIn } from './plan-move.ts';

// Followers' contacts go with a dance that is moved, stretched or mirrored as a whole. After any other edit they fade out.

function selectsDance({ project, selection }: EditState, clip: ClipId): boolean {
  const bones = [...clipOf(project, clip).tracks].filter(([, { kind }]) => kind === 'bone');
  const parts = bones.map(([id, track]) => ({ clip, id, track, ranges: selectedRanges(selection, clip, id) }));
  return selection.has(clip) && selectsAllIn(parts, [0, NO_END]);
}

function contactsOfSelected(state: EditState) {
  return state.project.actors.flatMap((actor) => {
    const follows = followingOf(actor);
    const kept = follows?.contacts?.clips.filter(({ clip }) => selectsDance(state, clip)) ?? [];
    return follows ? kept.map((each) => ({ ...each, actor, follows })) : [];
  });
}

const withClips = (project: Project, clips: readonly (readonly [ClipId, Clip])[]): Project =>
  clips.reduce((next, [id, clip]) => withClip(next, id, clip), project);

/** `edited` is the project of `state` after the move. */
export function withContactsMoved(state: EditState, edited: Project, move: KeyMove): Project {
  const { project, selection } = state;
  const changes = (move.kind === 'duplicate' ? [] : contactsOfSelected(state)).flatMap(
    ({ clip, shift = 0, ...kept }) => {
      const [first, last] = selectedExtent(project, new Map([...selection].filter(([id]) => id === clip))) ?? [0, 0];
      const range = [Math.max(0, first - shift), Math.max(0, last - shift)] as const;
      const own = move.kind === 'stretch' ? { ...move, pivot: move.pivot - shift } : move;
      const moved = (id: ClipId): Clip =>
        mapTracks(clipOf(project, id), (track) => movedKeys(keysPlaying(track, range), ALL_FRAMES, own).moved);
      return [kept.made, kept.offsets].map((id) => [id, moved(id)] as const);
    },
  );
  return withClips(edited, changes);
}

/** `edited` is the project of `state` after its selected keys were mirrored. */
export function withContactsMirrored(state: EditState, edited: Project, models: Models): Project {
  const { project } = state;
  const changes = contactsOfSelected(state).flatMap(({ made, offsets, actor, follows }) => {
    const source = sourceModelOf(project, follows);
    return [
      [made, mirrorClip(clipOf(project, made), source)],
      [offsets, mirrorClip(clipOf(project, offsets), modelOf(models, actor) ?? source)],
    ] as const;
  });
  return withClips(edited, changes);
}
