import { memoizePair } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { EMPTY_CLIP } from '../../document/clip.ts';
import type { Face } from '../../document/face.ts';
import { sourceBodyOf } from '../../document/following.ts';
import { type Following, type Layer, timeOf } from '../../document/layers.ts';
import { type Actor, findActor, lastFrameOfActor, type Project } from '../../document/project.ts';
import { nameMirror } from '../body/mirror-names.ts';
import { standInModel, withoutStrays } from '../body/stand-in.ts';
import { facePlayerOf } from '../face/face-player.ts';
import { fittedMotion, modelOfBody } from '../fitting/fitted-motion.ts';
import { type Channels, masked } from '../mixing/channels.ts';
import { fadesOf } from '../mixing/fades.ts';
import { mixMotion, type PlayedLayer, playLayers } from '../mixing/mix.ts';
import { copyKeyed, type Motion, restSkeleton, skeletonFor } from '../sampling/motion.ts';
import { createContactKeeper } from './kept-contacts.ts';

/** The lead's layers, later by the delay and mirrored if the follower is. */
function asFollowed(layers: readonly Layer[], { delay = 0, mirror }: Following): Layer[] {
  return layers.map(({ mask, strips, ...layer }) => ({
    ...layer,
    ...(mask && { mask: mirror ? { ...mask, bones: mask.bones.map(nameMirror()) } : mask }),
    strips: strips.map(({ place, ...strip }) => ({
      ...strip,
      at: (strip.at ?? 0) + delay,
      mirror: Boolean(strip.mirror) !== Boolean(mirror),
      ...(place && { place: mirror ? { ...place, x: -place.x, yaw: -place.yaw } : place }),
    })),
  }));
}

function limited(layers: readonly PlayedLayer[], limit: Partial<Channels>): PlayedLayer[] {
  return layers.map((layer) => ({
    ...layer,
    strips: layer.strips.map((strip) => ({ ...strip, channels: { ...strip.channels, ...limit } })),
  }));
}

/** The lead's layers on the follower's model. Morphs are never delayed, since the lips belong to the song. */
function leadLayersOn(model: Model, { clips }: Project, { layers }: Actor, follows: Following): PlayedLayer[] {
  const body = playLayers(model, clips, asFollowed(layers, follows));
  if (!follows.delay && !follows.ownFace) return body;
  const face = follows.ownFace ? [] : playLayers(model, clips, asFollowed(layers, { ...follows, delay: 0 }));
  const morphs = limited(face, { bone: [], ik: [], visibility: false });
  return [...limited(body, { morph: [] }), ...morphs.map((layer) => ({ ...layer, isBottom: false }))];
}

/** The body that the followed dance was made for. */
export function sourceModelOf(project: Project, follows: Following): Model {
  return modelOfBody(project, sourceBodyOf(project, follows) ?? '') ?? standInModel();
}

export const isSameBody = memoizePair(
  ({ bones }: Model, other: Model): boolean =>
    bones.length === other.bones.length &&
    bones.every(
      ({ name, position }, at) => `${name}${position}` === `${other.bones[at].name}${other.bones[at].position}`,
    ),
);

function fittedDance(
  project: Project,
  actor: Actor,
  lead: Actor,
  follows: Following,
  model: Model,
  own: Motion,
): Motion {
  const source = sourceModelOf(project, follows);
  if (isSameBody(source, model)) return own;
  const layers = playLayers(source, project.clips, asFollowed(lead.layers, follows));
  const [mix, danced] = [mixMotion(source, layers), skeletonFor(source)];
  const fitted = fittedMotion(source, (_, into) => copyKeyed(danced, into), model, own);
  const { contacts } = follows;
  const clips = contacts && contacts.model === actor.asset?.hash ? contacts.clips : [];
  const keepContacts = createContactKeeper(project, clips, [source, model], layers);
  return (frame, into) => {
    mix(frame, danced);
    fitted(frame, into);
    keepContacts(frame, danced, into);
  };
}

/** The follower with her lead's syllables and expression blocks, which she plays with her own mouth shapes. */
const withLeadsFace = memoizePair(
  (face: Face, actor: Actor): Actor => ({ ...actor, face: { ...face, mouth: actor.face?.mouth } }),
);

/** A following layer as one strip, which plays all that the lead's layers do. A lead's own link is not followed. */
export function playFollowed(given: Model, project: Project, actor: Actor, layer: Layer): PlayedLayer | undefined {
  const [{ follows }, model] = [layer, withoutStrays(given)];
  const lead = findActor(project, follows?.lead);
  if (!follows || !lead) return undefined;
  const followed = leadLayersOn(model, project, lead, follows);
  const dance = fittedDance(project, actor, lead, follows, model, mixMotion(model, followed));
  const face = lead.face && !follows.ownFace ? facePlayerOf({}, withLeadsFace(lead.face, actor), model) : undefined;
  const [values, waiting, { delay = 0 }] = [skeletonFor(model), skeletonFor(model), follows];
  const motion: Motion = (frame, into) => {
    // She waits in the dance's first pose, upper layers included, while her face keeps the song's time.
    dance(Math.max(frame, delay), values);
    if (frame < delay) {
      dance(frame, waiting);
      values.pose.morphWeights.set(waiting.pose.morphWeights);
    }
    face?.apply(frame, values.pose.morphWeights);
    if (given !== model) restSkeleton(into);
    copyKeyed(values, into);
  };
  const bones = [...model.bones.keys()];
  const ik = bones.filter((bone) => model.bones[bone].ik);
  const morph = follows.ownFace ? [] : [...model.morphs.keys()];
  const channels = masked(model, { bone: bones, morph, ik, visibility: true }, layer.mask);
  const strip = { clip: '', to: lastFrameOfActor(project, actor), holds: true };
  const time = timeOf(strip, EMPTY_CLIP);
  const strips = [
    { strip, time, clip: EMPTY_CLIP, channels, motion, hasRoot: true, shiftsRoot: false, yawAt: () => 0 },
  ];
  return { layer, isBottom: false, strips, fades: fadesOf(strips, true), followed };
}
