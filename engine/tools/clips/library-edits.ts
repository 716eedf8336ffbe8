import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import type { Clip, ClipId } from '../../document/clip.ts';
import { addToLibrary, libraryOf, userOf } from '../../document/library.ts';
import { clipOf, type Project, withClip, withoutClips } from '../../document/project.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { nothing, ofActor } from '../edit/footprint.ts';
import { say } from '../edit/mix-messages.ts';
import { relayered } from '../edit/strip-address.ts';

function libraryClip(project: Project, id: ClipId): Clip {
  if (!libraryOf(project).includes(id)) throw new InputError(say('mix.gone'));
  return clipOf(project, id);
}

export const addClips = defineEdit({
  id: 'clips.add',
  label: 'Add clips',
  params: z.object({ clips: z.readonly(z.array(z.custom<Clip>())) }),
  footprint: nothing,
  run: (state, { clips }) => ({
    ...state,
    project: clips.reduce((project, clip) => addToLibrary(project, clip)[0], state.project),
  }),
});

export const renameClip = defineEdit({
  id: 'clips.rename',
  label: 'Rename clip',
  params: z.object({ clip: z.string(), name: z.string() }),
  footprint: nothing,
  run(state, { clip, name }) {
    const old = libraryClip(state.project, clip);
    return old.name === name ? state : { ...state, project: withClip(state.project, clip, { ...old, name }) };
  },
});

/** Also removes the strips that play the clip. */
export const removeClip = defineEdit({
  id: 'clips.remove',
  label: 'Remove clip',
  params: z.object({ clip: z.string() }),
  footprint: ({ project }, { clip }) => ofActor(userOf(project, clip)?.id),
  run(state, { clip }) {
    libraryClip(state.project, clip);
    const user = userOf(state.project, clip);
    const layers = user?.layers.map((layer) => ({
      ...layer,
      strips: layer.strips.filter((strip) => strip.clip !== clip),
    }));
    const { project, selection } = user && layers ? relayered(state, user, layers) : state;
    return { project: withoutClips(project, [clip]), selection };
  },
});
