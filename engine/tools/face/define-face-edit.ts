import { InputError, type Message } from '../../../formats/base/message.ts';
import { withFace } from '../../document/actors.ts';
import { type Block, FACE_ROWS, type Face, MAX_BLOCKS, type MorphSpan, NO_FACE } from '../../document/face.ts';
import type { Actor, ActorId, Project } from '../../document/project.ts';
import { subtractRanges, touches, uniteRanges } from '../../document/ranges.ts';
import { silenceOf } from '../../document/singers.ts';
import { changedFrames } from '../../playback/face/changed-frames.ts';
import { facePlayerOf } from '../../playback/face/face-player.ts';
import { mouthMorphs } from '../../playback/face/mouth-shapes.ts';
import { faceModelOf } from '../../playback/face/stand-in-face.ts';
import { remappedFrames } from '../../playback/group/what-follows.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { nameFinder } from '../../playback/skeleton/name-finder.ts';
import { defineEdit, type Edit, type EditDefinition, plannedOnce } from '../edit/define-edit.ts';
import { ofActor } from '../edit/footprint.ts';
import { checkFrames } from '../edit/frame-limits.ts';
import { dancerOf } from '../edit/strip-address.ts';
import { say } from './messages.ts';

/** The blocks at these indices. Throws if one is missing. */
export function blocksAt<Item extends Block>(row: readonly Item[], indices: readonly number[]): Item[] {
  if (indices.some((index) => !row[index])) throw new InputError(say('blocks.gone'));
  return [...new Set(indices)].sort((a, b) => a - b).map((index) => row[index]);
}

export function checkFace(face: Face): void {
  for (const row of FACE_ROWS) {
    if (face[row].length > MAX_BLOCKS) throw new InputError(say('blocks.tooMany', { limit: MAX_BLOCKS }));
    checkFrames(face[row][0]?.start ?? 0, Math.ceil(face[row].at(-1)?.end ?? 0));
  }
}

/** Forgets where a morph was set by hand once no block lies over that. Its keys stay, and play as any others. */
function withoutIdleKeyed(project: Project, face: Face, actor: Actor, models: Models): Face {
  if (face.keyed.length === 0) return face;
  const model = faceModelOf(models, actor);
  const [reach, find] = [facePlayerOf(project, { ...actor, face }, model)?.reach, nameFinder(model.morphs)];
  return { ...face, keyed: face.keyed.filter(({ morph, range }) => touches(reach?.get(find(morph)) ?? [], ...range)) };
}

/** The spans that were set by hand, without those that new blocks of the mouth, or of the rest of the face, are put over. */
export function keyedBeside(
  { keyed }: Face,
  { start, end }: Block,
  part: 'mouth' | 'rest',
  { actor, models }: { actor: Actor; models: Models },
): MorphSpan[] {
  const model = faceModelOf(models, actor);
  const mouth = mouthMorphs(model, actor).map((index) => model.morphs[index].name);
  return keyed.filter(
    ({ morph, range }) => mouth.includes(morph) !== (part === 'mouth') || range[1] < start || range[0] > end,
  );
}

export type FaceChange = Partial<Face> & { readonly notes?: readonly Message[] };

/** Defines an edit of one model's syllables, expression blocks or mouth shapes. It changes no key. */
export function defineFaceEdit<const Id extends string, Params extends { readonly actor: ActorId }, Given>({
  change,
  ...edit
}: EditDefinition<Id, Params, Given, 'footprint' | 'run'> & {
  change(face: Face, params: NoInfer<Params>, scene: { actor: Actor; models: Models }): FaceChange;
}): Edit<Id, Params, Given> {
  const planned = plannedOnce(({ project }, params: Params, models) => {
    const actor = dancerOf(project, params.actor);
    const old = actor.face ?? NO_FACE;
    const { notes, ...parts } = change(old, params, { actor, models });
    checkFace({ ...old, ...parts });
    const face = withoutIdleKeyed(project, { ...old, ...parts }, actor, models);
    const frames = changedFrames(old, face);
    const isMuted =
      face.syllables !== old.syllables &&
      frames.length > 0 &&
      subtractRanges(frames, silenceOf(project, actor.id)).length === 0;
    return {
      face,
      notes: isMuted ? [...(notes ?? []), say('lips.muted')] : notes,
      frames: uniteRanges(frames, remappedFrames(project, actor, face)),
      isSame:
        frames.length === 0 && old.lyrics === face.lyrics && JSON.stringify(old.mouth) === JSON.stringify(face.mouth),
    };
  });
  return defineEdit<Id, Params, Given>({
    ...edit,
    footprint: (state, params, models) => ofActor(params.actor, planned(state, params, models).frames, 'morph'),
    run(state, params, models) {
      const { face, notes, isSame } = planned(state, params, models);
      return { ...state, project: isSame ? state.project : withFace(state.project, params.actor, face), notes };
    },
  });
}
