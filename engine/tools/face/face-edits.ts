import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import { MorphPanel } from '../../../formats/pmx/model.ts';
import { frameParam, indexParam } from '../../document/schemas.ts';
import { VOWELS } from '../../document/syllables.ts';
import { expressionOn } from '../../playback/face/starter-expressions.ts';
import { nameFinder } from '../../playback/skeleton/name-finder.ts';
import { defineEdit, withMetadata } from '../edit/define-edit.ts';
import { definePlayedEdit } from '../edit/define-played-edit.ts';
import { nothing } from '../edit/footprint.ts';
import { countNote, say } from '../edit/messages.ts';
import { type PlayedActor, playedActor } from '../edit/played.ts';
import { atFrame, morphValuesParam } from '../pose/pose-edits.ts';
import { type MorphValue, readMorphs } from '../pose/pose-values.ts';
import { holdWeight, type NextChange, nextChange } from './key-face.ts';
import { shapeOf, vowelMorphs } from './vowels.ts';

/** `leadIn` is how many frames the change takes. With none, a morph ramps all the way from its last key, as in MMD. */
const faceParams = z.extend(atFrame, { leadIn: z._default(frameParam, 0) });

export const keyFace = definePlayedEdit({
  id: 'face.key',
  label: 'Key morphs',
  params: z.extend(faceParams, { morphs: morphValuesParam }),
  plan: (played, { frame, leadIn, morphs }) => morphs.map((value) => holdWeight(played, value, frame, leadIn)),
});

/** Keys one vowel's mouth shape, or a shut mouth, which holds until the mouth next changes. */
export const keyVowel = definePlayedEdit({
  id: 'face.vowel',
  label: 'Key the mouth',
  params: z.extend(faceParams, { vowel: z.optional(z.enum(VOWELS)) }),
  plan(played, { frame, leadIn, vowel }) {
    const [all, shape] = [[...vowelMorphs(played.model).values()], vowel && shapeOf(played.model, vowel)];
    const changing = readMorphs(played, frame, all).filter(({ morph, weight }) => shape?.has(morph) || weight !== 0);
    // A mouth that is already shut still gets a key, so that a vowel keyed earlier in time will end there.
    const morphs = changing.length > 0 || vowel ? changing.map(({ morph }) => morph) : all.slice(0, 1);
    const next = nextChange(played, all, frame, leadIn);
    return morphs.map((morph) => {
      // A vowel that was fading out stays shut until its fade would have ended, even if another starts sooner.
      const own = shape?.has(morph) ? undefined : nextChange(played, [morph], frame, leadIn);
      const isClosing = own && next && own.end > next.end && own.end <= next.end + leadIn && own.hold === undefined;
      return holdWeight(played, { morph, weight: shape?.get(morph) ?? 0 }, frame, leadIn, isClosing ? own : next);
    });
  },
});

function morphsInUse(
  played: PlayedActor,
  frame: number,
  panels?: readonly number[],
  waiting: readonly number[] = [],
): MorphValue[] {
  return readMorphs(played, frame).filter(
    ({ morph, weight }) =>
      (weight !== 0 || waiting.includes(morph)) && (!panels || panels.includes(played.model.morphs[morph].panel)),
  );
}

/** The morphs of the expression block on the frame. Its mouth may be at 0 only until a keyed vowel is cleared. */
function morphsOfBlock({ actor, model }: PlayedActor, frame: number): number[] {
  const blocks = actor.face?.expressions.filter(({ start, end }) => start < frame && frame < end) ?? [];
  return blocks.flatMap(({ expression }) => [...expressionOn(model, expression).keys()]);
}

const cleared = ({ morph }: MorphValue): MorphValue => ({ morph, weight: 0 });

/** `MorphPanel` values. By default all panels. */
const panelsParam = z.optional(z.readonly(z.array(indexParam)));

/** Keys 0 on every morph that is not 0. */
export const clearFace = definePlayedEdit({
  id: 'face.clear',
  label: 'Clear the face',
  params: z.extend(faceParams, { panels: panelsParam }),
  plan: (played, { frame, leadIn, panels }, shown) =>
    morphsInUse(played, frame, panels, morphsOfBlock(shown, frame)).map((value) =>
      holdWeight(played, cleared(value), frame, leadIn),
    ),
});

const name = z.string().check(z.minLength(1));

/** Saves the face on the frame as a named expression, replacing any expression of that name. */
export const saveExpression = defineEdit({
  id: 'expressions.save',
  label: 'Save expression',
  params: z.extend(atFrame, { name, panels: panelsParam }),
  inTimeline: true,
  footprint: nothing,
  run(state, params, models) {
    const played = playedActor(state.project, models, params.actor);
    const morphs = morphsInUse(played, params.frame, params.panels).map(({ morph, weight }) => ({
      name: played.model.morphs[morph].name,
      weight,
    }));
    const known = state.project.expressions ?? [];
    const at = known.findIndex((expression) => expression.name === params.name);
    const expressions = known.toSpliced(at < 0 ? known.length : at, 1, { name: params.name, morphs });
    return withMetadata(state, { expressions });
  },
});

/** The "other" panel is left out, because it also holds the switches of clothes and props. */
const FACE_PANELS = [MorphPanel.brow, MorphPanel.eye, MorphPanel.mouth];

function morphsOfExpression({ project, model }: PlayedActor, name: string): MorphValue[] {
  const expression = project.expressions?.find((each) => each.name === name);
  if (!expression) throw new InputError(say('edit.noExpression', { name }));
  const find = nameFinder(model.morphs);
  return expression.morphs.map((each) => ({ morph: find(each.name), weight: each.weight }));
}

/** Unless `additive`, the brows, eyes and mouth, and what other expressions set, are cleared first. */
export const applyExpression = definePlayedEdit({
  id: 'expressions.apply',
  label: 'Apply expression',
  params: z.extend(faceParams, { name, additive: z.optional(z.boolean()) }),
  plan(played, { frame, leadIn, name, additive }, shown) {
    const { model, project } = played;
    const wanted = morphsOfExpression(played, name).filter(({ morph }) => morph >= 0);
    const find = nameFinder(model.morphs);
    const saved = new Set(project.expressions?.flatMap(({ morphs }) => morphs.map((each) => find(each.name))));
    const isOfFace = ({ morph }: MorphValue): boolean =>
      saved.has(morph) || FACE_PANELS.some((panel) => panel === model.morphs[morph].panel);
    const old = additive
      ? []
      : morphsInUse(played, frame, undefined, morphsOfBlock(shown, frame)).filter(isOfFace).map(cleared);
    const nextOf = ({ morph }: MorphValue): NextChange | undefined => nextChange(played, [morph], frame, leadIn);
    // The new expression lasts as long as the one that it replaces was held.
    const ends = old.flatMap((value) => (saved.has(value.morph) ? (nextOf(value) ?? []) : []));
    const held = ends.filter(({ hold }) => hold !== undefined);
    return [...new Map([...old, ...wanted].map((value) => [value.morph, value])).values()].map((value) => {
      const [next] = [nextOf(value) ?? [], value.weight === 0 ? [] : held].flat().sort((a, b) => a.end - b.end);
      return holdWeight(played, value, frame, leadIn, next);
    });
  },
  notes: (played, params) =>
    countNote('edit.notInModel', morphsOfExpression(played, params.name).filter(({ morph }) => morph < 0).length),
});

export const removeExpression = defineEdit({
  id: 'expressions.remove',
  label: 'Remove expression',
  params: z.object({ name }),
  footprint: nothing,
  run(state, params) {
    const expressions = state.project.expressions?.filter((expression) => expression.name !== params.name);
    if (expressions?.length === state.project.expressions?.length) return state;
    return withMetadata(state, { expressions });
  },
});
