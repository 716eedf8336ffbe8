import * as z from 'zod/mini';
import { crc32 } from '../../../formats/archive/crc32.ts';
import { InputError, type Message } from '../../../formats/base/message.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { withFace } from '../../document/actors.ts';
import { putKeys } from '../../document/change-keys.ts';
import { countKeys, EMPTY_CLIP } from '../../document/clip.ts';
import { columnsOf } from '../../document/columns.ts';
import { countKeysIn } from '../../document/find-keys.ts';
import { clipsOfActor } from '../../document/library.ts';
import type { Actor, ActorId, Project } from '../../document/project.ts';
import { clipOf, findActor } from '../../document/project.ts';
import { type FrameRange, subtractRanges, uniteRanges } from '../../document/ranges.ts';
import { indexParam, rangeParam } from '../../document/schemas.ts';
import { emptyTrack, trackId } from '../../document/track.ts';
import { standInModel, withStrays } from '../../playback/body/stand-in.ts';
import { closesEyes, isBlinkMorph } from '../../playback/face/face-morphs.ts';
import { cameraTrack } from '../../playback/scene/shots.ts';
import { isEmptyMorph } from '../../playback/skeleton/idle-parts.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { defineEdit } from '../edit/define-edit.ts';
import { homeOf, storedValues } from '../edit/key-home.ts';
import { say } from '../edit/messages.ts';
import { say as field } from '../edit/param-messages.ts';
import { numberParam, optionalNumber } from '../edit/params.ts';
import { type PlayedActor, playedKeys, playedOn } from '../edit/played.ts';
import { faceOf } from '../edit/reads.ts';
import { type Rekeying, rekeyed } from '../edit/rekeying.ts';
import { blinkCues, blinkStarts, MARGIN, Phase } from './blink-timing.ts';

const BLINK = 'まばたき';

/** Eyes count as closed from this weight on. */
const CLOSED = 0.3;

/** Pairs of left and right winks, with the most blink-like pair first. */
const WINKS = [
  ['ウィンク２', 'ウィンク２右'],
  ['ウィンク', 'ウィンク右'],
  ['ウインク', 'ウインク右'],
] as const;

/** The morphs that shut both eyes. Some models have a blink morph that moves nothing, so two winks are used instead. */
function blinkMorphs(model: Model, chosen: number | undefined): { morphs: number[]; notes: Message[] } {
  const named =
    chosen === undefined ? [...model.morphs.keys()].filter((at) => isBlinkMorph(model.morphs[at])) : [chosen];
  if (!model.morphs[named[0]]) throw new InputError(say('edit.noBlinkMorph'));
  const working = named.find((index) => !isEmptyMorph(model, index));
  if (working !== undefined) return { morphs: [working], notes: [] };
  const { name } = model.morphs[named[0]];
  const find = (wink: string): number =>
    model.morphs.findIndex(
      (morph, at) => morph.name.normalize('NFKC') === wink.normalize('NFKC') && !isEmptyMorph(model, at),
    );
  const winks = WINKS.map((pair) => pair.map(find)).find((pair) => chosen === undefined && !pair.includes(-1));
  if (!winks) return { morphs: named.slice(0, 1), notes: [say('edit.emptyBlink', { name })] };
  const [left, right] = winks.map((index) => model.morphs[index].name);
  return { morphs: winks, notes: [say('edit.blinksByWinks', { name, left, right })] };
}

/** Morphs that the model lacks count too, since the motion may be played on another. */
function blinking(
  project: Project,
  models: Models,
  actorId: ActorId,
  chosen?: number,
): ReturnType<typeof blinkMorphs> & { played: PlayedActor } {
  const actor = findActor(project, actorId);
  if (!actor) throw new InputError(say('edit.noBlinkMorph'));
  const [own, clips] = [modelOf(models, actor), clipsOfActor(actor).map((id) => clipOf(project, id))];
  const blink = { ...EMPTY_CLIP, tracks: new Map([[trackId('morph', BLINK), emptyTrack('morph', BLINK)]]) };
  const model = withStrays(own ?? standInModel(), own ? clips : [blink, ...clips]);
  return {
    played: playedKeys(project, actor, model),
    ...(own ? blinkMorphs(own, chosen) : { morphs: [0], notes: [] }),
  };
}

/** A seed that differs between dancers, even when each is processed by a separate command. */
function seedOf(project: Project, actor: Actor): number {
  const keys = clipsOfActor(actor).map((id) => countKeys(clipOf(project, id), ['bone']));
  return crc32(new TextEncoder().encode([actor.id, actor.asset?.hash, ...keys].join()));
}

const params = z.object({
  actor: z.string(),
  range: rangeParam,
  perMinute: numberParam(17, {
    label: field('param.perMinute'),
    help: 'blinks per minute',
    value: 'n',
    min: 1,
    max: 60,
    decimals: 1,
  }),
  seed: optionalNumber({ help: 'seed for the random timing (default: different for each dancer)', value: 'n' }),
  /** The morph that shuts the eyes. Found by its name when absent. */
  morph: z.optional(indexParam),
});

/** Adds blinks where the eyes are open and the blink morph has no keys. */
export const addBlinks = defineEdit({
  id: 'face.blink',
  label: 'Add blinks',
  params,
  command: {
    name: 'blink',
    help: 'add natural blinks',
    part: 'model',
    params: ({ actor, frames }) => ({ actor, range: frames }),
  },
  inTimeline: true,
  isLong: (_, { range }) => range[1] - range[0] > 2000,
  reads: ({ project }, { actor }) => [...faceOf(project, actor), cameraTrack(project), project.shots],
  footprint({ project }, { actor, range, morph }, models) {
    const { played, morphs } = blinking(project, models, actor, morph);
    return morphs.map((index) => ({ actor, kind: 'morph', name: played.model.morphs[index].name, ranges: [range] }));
  },
  run(state, { actor, range, perMinute, seed, morph }, models) {
    const { played, morphs, notes } = blinking(state.project, models, actor, morph);
    const homes = morphs.map((index) => homeOf(played, { kind: 'morph', index }, range));
    const others = [...played.model.morphs.keys()].filter(
      (index) => !morphs.includes(index) && closesEyes(played.model.morphs[index]),
    );
    const weightOf = (index: number, frame: number, of = played): number =>
      of.sample({ kind: 'morph', index }, Math.max(0, frame)).values[0];
    const closedByOthers = (frame: number, of = played): number =>
      others.reduce((sum, index) => sum + Math.max(0, weightOf(index, frame, of)), 0);
    const closedByBlink = (frame: number, of = played): number =>
      Math.max(...morphs.map((index) => weightOf(index, frame, of)));
    const shown = playedOn(state.project, played.actor, played.model);
    const isFree = (start: number): boolean => {
      for (let frame = start - MARGIN; frame <= start + Phase.open + MARGIN; frame++) {
        if (closedByOthers(frame, shown) + closedByBlink(frame, shown) >= CLOSED) return false;
      }
      return homes.every(({ track }) => countKeysIn(track, [[start, start + Phase.open]]) === 0);
    };
    const isBlinking = (frame: number): boolean => closedByBlink(frame) >= CLOSED;
    const timing = { perMinute, seed: seed ?? seedOf(state.project, played.actor), cues: blinkCues(played, range) };
    const starts = blinkStarts(range, { ...timing, isFree, isBlinking });
    const rekeyings = homes.map((home): Rekeying => {
      const keys = starts.flatMap((start) =>
        [0, Phase.shut, Phase.opening, Phase.open].map((offset) => {
          const [frame, isShut] = [start + offset, offset === Phase.shut || offset === Phase.opening];
          const weight = isShut ? 1 - closedByOthers(frame) : weightOf(home.channel.index, frame);
          return { frame, values: storedValues(played, home, frame, [weight]) };
        }),
      );
      return { home, reach: [range], change: () => putKeys(home.track, columnsOf('morph', keys)) };
    });
    const count = starts.length;
    const told = count > 0 ? [say('edit.blinksAdded', { count }), ...notes] : [say('edit.noRoomToBlink')];
    const keyed = rekeyed(state, played, rekeyings);
    // The whole range gives way, so that blinks still do after they are moved, but not the motion's own closed eyes.
    const own: FrameRange[] = [];
    for (let frame = range[0]; frame <= range[1]; frame++) if (closedByBlink(frame) > 0) own.push([frame, frame]);
    const ranges = subtractRanges([range], uniteRanges(own));
    const added = morphs.flatMap((index) =>
      ranges.map((each) => ({ morph: played.model.morphs[index].name, range: each })),
    );
    const blinks = [...(played.actor.face?.blinks ?? []), ...added];
    const project = count > 0 ? withFace(keyed.project, actor, { blinks }) : keyed.project;
    return { ...keyed, project, notes: told };
  },
});
