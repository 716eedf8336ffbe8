import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import { withFace } from '../../document/actors.ts';
import { isBlankFace, NO_FACE } from '../../document/face.ts';
import { subtractRanges, touches, uniteRanges } from '../../document/ranges.ts';
import { rangeParam } from '../../document/schemas.ts';
import { withSingers } from '../../document/singers.ts';
import { endOfScene } from '../../document/stray-keys.ts';
import { MAX_STRENGTH, SHAPE_KANA, VOWELS } from '../../document/syllables.ts';
import { type Track, withoutKeys } from '../../document/track.ts';
import { changedFrames } from '../../playback/face/changed-frames.ts';
import { facePlayerOf } from '../../playback/face/face-player.ts';
import { framesOfLips } from '../../playback/face/lips-player.ts';
import { shapeMorphs, shapesOf } from '../../playback/face/mouth-shapes.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import { spliced } from '../../playback/sampling/split-track.ts';
import { nameFinder } from '../../playback/skeleton/name-finder.ts';
import { faceModelWithStrays } from '../clips/bake-face.ts';
import { defineEdit, plannedOnce } from '../edit/define-edit.ts';
import { withFaceAsKeys, withWeights } from '../edit/face-keys.ts';
import { ofActor } from '../edit/footprint.ts';
import { homeOf, storedValues } from '../edit/key-home.ts';
import { playedKeys, playedOn } from '../edit/played.ts';
import { faceOf } from '../edit/reads.ts';
import { type Rekeying, rekeyed } from '../edit/rekeying.ts';
import { dancerOf } from '../edit/strip-address.ts';
import { checkFace } from '../face/define-face-edit.ts';
import { say } from '../face/messages.ts';
import { readLips } from './read-lips.ts';
import { withSyllables } from './syllable-edits.ts';

const readParams = z.object({ actor: z.string(), range: rangeParam });

const planReading = plannedOnce(({ project }, { actor: id, range }: z.infer<typeof readParams>, models) => {
  const actor = dancerOf(project, id);
  const model = faceModelWithStrays(project, models, actor);
  const [played, find, shapes] = [playedKeys(project, actor, model), nameFinder(model.morphs), shapesOf(model, actor)];
  // A motion's え counts even on a model that lacks it, where the syllable is then mixed from other vowels.
  const vowels = VOWELS.map((vowel) => ({
    vowel,
    index: [find(SHAPE_KANA[vowel]), shapeMorphs(model)[vowel]].find((at) => at >= 0) ?? -1,
  })).filter(({ index }) => index >= 0);
  let face = actor.face ?? NO_FACE;
  // Keys that lie under syllables do not play, so they are not read.
  const open = subtractRanges(
    [[range[0], Math.max(range[0], Math.min(range[1], endOfScene(project)))]],
    framesOfLips(face.syllables),
  );
  const read = open.filter(([first, last]) => {
    const rows = Array.from({ length: last - first + 1 }, (_, at) =>
      vowels.map(({ index }) => played.sample({ kind: 'morph', index }, first + at).values[0]),
    );
    const syllables = readLips(new Map(vowels.map(({ vowel }, at) => [vowel, rows.map((row) => row[at])]))).map(
      (each) => ({
        ...each,
        start: each.start + first,
        end: Math.min(last + 2, each.end + first),
        strength: Math.min(MAX_STRENGTH, Math.round((100 * each.strength) / (shapes[each.vowel].strength || 1)) / 100),
      }),
    );
    if (syllables.length > 0) face = { ...face, syllables: withSyllables(face, syllables) };
    return syllables.length > 0;
  });
  if (read.length === 0) throw new InputError(say(actor.face?.syllables.length ? 'lips.noOpenKeys' : 'lips.noKeys'));
  checkFace(face);
  return { played, face, vowels, read };
});

/** Turns the vowels' keys into syllables. The keys go, or they would show wherever the syllables are moved from. */
export const syllablesFromKeys = defineEdit({
  id: 'syllables.fromKeys',
  label: 'Turn lip keys into syllables',
  params: readParams,
  inTimeline: true,
  reads: ({ project }, { actor }) => faceOf(project, actor),
  footprint(state, params, models) {
    const { played, face, read } = planReading(state, params, models);
    return [...read, ...changedFrames(played.actor.face, face)].flatMap((range) =>
      ofActor(params.actor, [range], 'morph'),
    );
  },
  run(state, params, models) {
    const { played, face, vowels, read } = planReading(state, params, models);
    const rekeyings = vowels.map(({ index }): Rekeying => {
      const home = homeOf(played, { kind: 'morph', index }, [read[0][0], read[read.length - 1][1]]);
      const shut = (frame: number): number => storedValues(played, home, frame, [0])[0];
      const emptied = (): Track => read.reduce((track, range) => spliced(track, withoutKeys(track), range), home.track);
      const inside = (frame: number): number =>
        touches(read, frame) ? shut(frame) : sampleKey(home.track, frame).values[0];
      return { home, reach: read, change: home.adds ? () => withWeights(home.track, read, inside) : emptied };
    });
    const cleared = rekeyed(state, played, rekeyings);
    return { ...cleared, project: withFace(cleared.project, params.actor, face) };
  },
});

/** Replaces an actor's syllables and expression blocks with the morph keys that play the same. */
export const faceToKeys = defineEdit({
  id: 'face.toKeys',
  label: 'Turn blocks into keys',
  params: z.object({ actor: z.string() }),
  inTimeline: true,
  reads: ({ project }, { actor }) => faceOf(project, actor),
  footprint({ project }, { actor }, models) {
    const dancer = dancerOf(project, actor);
    const reach = facePlayerOf({}, dancer, faceModelWithStrays(project, models, dancer))?.reach.values() ?? [];
    return ofActor(actor, uniteRanges([...reach].flat()), 'morph');
  },
  run(state, params, models) {
    const actor = dancerOf(state.project, params.actor);
    if (isBlankFace(actor.face)) return state;
    // The row of singers stays, so its muting is left out of the keys.
    const { singers = [] } = state.project;
    const start = withSingers(state.project, []);
    const shown = playedOn(start, actor, faceModelWithStrays(start, models, actor));
    const { project, ...rest } = withFaceAsKeys({ ...state, project: start }, shown);
    const keyed = actor.face?.keyed.filter(({ unmuted }) => unmuted) ?? [];
    return { ...rest, project: withSingers(withFace(project, actor.id, { keyed }), singers) };
  },
});
