import * as z from 'zod/mini';
import { InputError, type Message } from '../../../formats/base/message.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { actorName } from '../../document/actor-names.ts';
import type { Clip } from '../../document/clip.ts';
import { stripParam } from '../../document/layer-schemas.ts';
import { stripsOf } from '../../document/layers.ts';
import { type Actor, type ActorId, clipOf, type Project, withClip } from '../../document/project.ts';
import { NO_SELECTION } from '../../document/selection.ts';
import { DEGREE } from '../../math/numbers.ts';
import { ancestorsOf } from '../../playback/body/body.ts';
import { standInModel } from '../../playback/body/stand-in.ts';
import { legsOf } from '../../playback/fitting/fit-feet.ts';
import { modelOfBody } from '../../playback/fitting/fitted-motion.ts';
import { bonesOfPart } from '../../playback/mixing/channels.ts';
import { rootOf } from '../../playback/mixing/root.ts';
import { firstMove } from '../../playback/sampling/first-move.ts';
import { type BoundTrack, boundTracks } from '../../playback/sampling/motion.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { type CommandScope, defineEdit, type EditState } from '../edit/define-edit.ts';
import { ofActor } from '../edit/footprint.ts';
import { say } from '../edit/mix-messages.ts';
import { offered } from '../edit/params.ts';
import { danceAndFollowers, danceOf } from '../edit/reads.ts';
import { dancerOf } from '../edit/strip-address.ts';
import type { Progress } from '../reduce/refit.ts';
import { convertLegs } from './convert-legs.ts';
import { fitMotion } from './fit-motion.ts';
import { withFollowersContacts } from './keep-contacts.ts';
import { keepInPlace } from './keep-in-place.ts';
import { keepingStraysApart } from './keep-strays.ts';
import { danceClips, storedBodyOf, withBody } from './stored-body.ts';

const actor = z.string();

/** Applies `change` to each of the actor's `danceClips`. */
function changeDance(
  state: EditState,
  dancer: Actor,
  change: (clip: Clip, progress: Progress) => Clip,
  progress?: Progress,
): EditState {
  const clips = danceClips(state.project, dancer);
  const project = clips.reduce((next, id, done) => {
    const report: Progress = (fraction) => progress?.((done + fraction) / clips.length);
    const old = clipOf(next, id);
    return withClip(next, id, keepingStraysApart(old, change(old, report)));
  }, state.project);
  return project === state.project ? state : { project, selection: NO_SELECTION };
}

/** The shared fields of edits that change an actor's whole dance. */
export const ON_DANCE = {
  footprint: (_: EditState, params: { actor: ActorId }) => ofActor(params.actor),
  isLong: () => true,
  reads: ({ project }: EditState, params: { actor: ActorId }) => danceOf(project, params.actor),
} as const;

const ofModel = {
  part: 'model',
  withoutRange: true,
  params: (scope: CommandScope) => ({ actor: scope.actor }),
} as const;

function neededModel(models: Models, dancer: Actor): Model {
  const model = modelOf(models, dancer);
  if (!model) throw new InputError(say('mix.needsModel'));
  return model;
}

export const pinMotion = defineEdit({
  id: 'motion.inPlace',
  label: 'Keep in place',
  params: z.object({
    actor,
    height: offered(z.optional(stripParam.shape.height), {
      type: 'numberOrWord',
      help: 'the height at which the root starts, or "rest" for its rest height',
      value: 'units',
    }),
  }),
  command: { name: 'in-place', help: 'keep the body and feet over the spot where the motion starts', ...ofModel },
  ...ON_DANCE,
  run(state, params, models, progress) {
    const dancer = dancerOf(state.project, params.actor);
    const model = modelOf(models, dancer) ?? standInModel();
    const pin = (clip: Clip, report: Progress): Clip => keepInPlace(clip, model, params.height, report).clip;
    return changeDance(state, dancer, pin, progress);
  },
});

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits)) + 0;

/** A clip that was already fitted is refitted from the body that it was last fitted to, ignoring `from`. */
export const fitToModel = defineEdit({
  id: 'motion.fit',
  label: 'Fit the motion to the model',
  params: z.object({ actor, from: z.optional(z.custom<Model>()), contacts: z.optional(z.boolean()) }),
  ...ON_DANCE,
  meshes: 'dancers',
  reads: danceAndFollowers,
  run(state, params, models, progress) {
    const dancer = dancerOf(state.project, params.actor);
    const model = neededModel(models, dancer);
    if (danceClips(state.project, dancer).length === 0) throw new InputError(say('mix.nothingToFit'));
    const body = storedBodyOf(model).hash;
    const notes = new Map<string, Message>();
    const fit = (old: Clip, report: Progress): Clip => {
      if (old.fit?.body === body) return old;
      const source = (old.fit && modelOfBody(state.project, old.fit.body)) ?? params.from;
      const { clip, scale, armLift, folded } = fitMotion(old, model, source, {
        contacts: params.contacts,
        progress: report,
      });
      const told = [say('mix.fitted', { scale: rounded(scale, 3), degrees: rounded(armLift / DEGREE, 1) })];
      if (folded.length > 0) told.push(say('mix.folded', { names: folded.join(', ') }));
      for (const note of told) notes.set(note.text, note);
      return { ...clip, fit: { body, travel: (old.fit?.travel ?? 1) * scale } };
    };
    const fitted = changeDance(state, dancer, fit, progress);
    if (fitted === state)
      return { ...state, notes: [say('mix.fittedAlready', { name: actorName(state.project, dancer) })] };
    const project = withFollowersContacts(withBody(fitted.project, model), models, dancer.id);
    return { ...fitted, project, notes: [...notes.values()] };
  },
});

/** Whether an additive layer moves a bone that the legs depend on. Clips are converted singly and would miss that. */
function correctsLegs(project: Project, dancer: Actor, model: Model): boolean {
  const lower = bonesOfPart(model, 'lower');
  const bones = new Set([...rootOf(model).line, ...legsOf(model).flatMap(({ goal }) => ancestorsOf(model, goal))]);
  const movesLegs = ({ track, index }: BoundTrack): boolean =>
    (lower[index] === 1 || bones.has(index)) && firstMove(track) !== undefined;
  return stripsOf(dancer.layers.filter(({ adds }) => adds)).some(({ clip }) =>
    (['bone', 'ik'] as const).some((kind) => boundTracks(model, clipOf(project, clip), kind).some(movesLegs)),
  );
}

export const changeLegs = defineEdit({
  id: 'motion.legs',
  label: 'Convert the legs',
  params: z.object({
    actor,
    to: offered(z.enum(['ik', 'rotations']), {
      type: 'choice',
      values: ['ik', 'rotations'],
      help: 'the kind of keys to convert the legs to',
      value: 'keys',
    }),
  }),
  command: { name: 'legs', help: 'convert the legs to IK keys or to rotation keys, keeping the poses', ...ofModel },
  ...ON_DANCE,
  run(state, params, models, progress) {
    const dancer = dancerOf(state.project, params.actor);
    const model = neededModel(models, dancer);
    if (legsOf(model).length === 0) throw new InputError(say('mix.noLegs'));
    if (correctsLegs(state.project, dancer, model))
      throw new InputError(say('mix.correctedLegs', { name: actorName(state.project, dancer) }));
    return changeDance(state, dancer, (clip, report) => convertLegs(clip, model, params.to, report).clip, progress);
  },
});
