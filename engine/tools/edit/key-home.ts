import { withActor } from '../../document/actors.ts';
import { correctionsLayer } from '../../document/change-layers.ts';
import { type ClipId, EMPTY_CLIP } from '../../document/clip.ts';
import type { Layer, Strip } from '../../document/layers.ts';
import { freeClipId } from '../../document/library.ts';
import { type Actor, clipIdOf, clipOf, type Project, withClip } from '../../document/project.ts';
import { type FrameRange, shiftRanges } from '../../document/ranges.ts';
import { emptyTrack } from '../../document/track.ts';
import { inverse, multiply, normalized } from '../../math/rotations.ts';
import { quatAt } from '../../math/transform.ts';
import { bonesOfPart } from '../../playback/mixing/channels.ts';
import { offsetOfClip, toSceneTime } from '../../playback/mixing/clip-time.ts';
import { type Fades, weightAt } from '../../playback/mixing/fades.ts';
import { rootOf } from '../../playback/mixing/root.ts';
import type { PlayedStrip } from '../../playback/mixing/strip-motion.ts';
import { playAlike } from '../../playback/sampling/compare-tracks.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import { type ActorTrack, findTrack } from './bound-tracks.ts';
import { animates, type PlayedActor, type PlayedChannel } from './played.ts';

/** The track that receives the keys when a channel is set to a value. `track` is in scene frames. */
export interface KeyHome extends ActorTrack {
  readonly channel: PlayedChannel;
  /** The scene frame minus the clip frame. */
  readonly offset: number;
  /** True if the track is additive: its values are added to what plays below it. */
  readonly adds: boolean;
}

const overlaps = ({ rise, fall }: Fades, [first, last]: FrameRange): boolean => rise[0] <= last && fall[1] >= first;

/** Whether the strip's root settings override or depend on the bone: a root bone, or any leg bone with `walks`. */
function tiesRoot({ model }: PlayedActor, { strip, shiftsRoot }: PlayedStrip, { kind, index }: PlayedChannel): boolean {
  const { chain, goals } = rootOf(model);
  if (kind !== 'bone') return false;
  const isLeg = (): boolean => bonesOfPart(model, 'lower')[index] === 1;
  return (strip.walks === true && isLeg()) || (shiftsRoot && (chain.includes(index) || goals.includes(index)));
}

/** The strip that alone controls the channel throughout the range, at full weight, if there is one. */
function decidingStrip(played: PlayedActor, channel: PlayedChannel, range: FrameRange): Strip | undefined {
  const { project, actor, model, mix = [] } = played;
  for (const { layer, strips, fades } of mix.toReversed()) {
    const active = [...strips.keys()].filter((place) => overlaps(fades[place], range));
    const isIdle = ({ clip, strip }: PlayedStrip): boolean => {
      const offset = layer.adds ? offsetOfClip(project, actor, strip.clip) : undefined;
      const { track } = findTrack(clip, model, channel.kind, channel.index);
      const mayRest = layer.corrects || channel.kind === 'bone' || channel.kind === 'morph';
      const rest = emptyTrack(channel.kind);
      return mayRest && offset !== undefined && playAlike(track, rest, shiftRanges([range], -offset));
    };
    if (active.every((place) => !animates(strips[place], channel) || isIdle(strips[place]))) continue;
    const top = active[active.length - 1];
    const strip = strips[top];
    const isWhole = (layer.weight ?? 1) === 1 && range.every((frame) => weightAt(fades[top], frame) === 1);
    const isInside = range[0] >= strip.time.at && range[1] <= strip.time.end;
    const decides = !layer.adds && isWhole && isInside && animates(strip, channel);
    return decides && !tiesRoot(played, strip, channel) ? strip.strip : undefined;
  }
  return undefined;
}

/** Whether the layer is a single additive strip that applies on every frame and grows with its keys. */
export function isOpenEnded({ adds, strips }: Layer): boolean {
  const [{ clip: _, holds, keepsRest, ...timing }] = strips.length === 1 ? strips : [{ clip: '' }];
  return Boolean(adds && holds && keepsRest) && Object.keys(timing).length === 0;
}

/** The additive layers, top first, in which a key changes the channel by exactly its value. */
function correctingLayers({ mix = [] }: PlayedActor, channel: PlayedChannel): Layer[] {
  const top = mix.findLastIndex(({ strips }) => strips.some((strip) => animates(strip, channel)));
  return mix
    .slice(Math.max(0, top))
    .map(({ layer }) => layer)
    .filter((layer) => isOpenEnded(layer) && (layer.weight ?? 1) === 1 && !layer.mask)
    .reverse();
}

function homeIn(played: PlayedActor, channel: PlayedChannel, clip: ClipId, offset: number, adds: boolean): KeyHome {
  const found = findTrack(clipOf(played.project, clip), played.model, channel.kind, channel.index);
  return { ...found, track: toSceneTime(found.track, offset), clip, channel, offset, adds };
}

/** The channel's track in the corrections layer. The layer is created when keys are first stored in it. */
function correctionsHome(played: PlayedActor, channel: PlayedChannel): KeyHome {
  const layer = correctingLayers(played, channel).find(({ corrects }) => corrects);
  return homeIn(played, channel, layer?.strips[0].clip ?? freeClipId(played.project), 0, true);
}

/** Picks an additive layer that the user opened, else the strip that controls the range, else the corrections layer. */
export function homeOf(played: PlayedActor, channel: PlayedChannel, range: FrameRange): KeyHome {
  const { project, actor, mix } = played;
  const open = clipIdOf(actor);
  if (!mix) return { ...played.trackFor(channel.kind, channel.index), channel, offset: 0, adds: false };
  const isChosen = ({ corrects, strips }: Layer): boolean => !corrects && strips[0].clip === open;
  const hasValues = channel.kind === 'bone' || channel.kind === 'morph';
  if (hasValues && correctingLayers(played, channel).some(isChosen)) return homeIn(played, channel, open, 0, true);
  const strip = decidingStrip(played, channel, range);
  const offset = strip && offsetOfClip(project, actor, strip.clip);
  return strip && offset !== undefined
    ? homeIn(played, channel, strip.clip, offset, false)
    : correctionsHome(played, channel);
}

/** The values that a key in `home` must store so that a bone or morph plays `wanted` on the frame. */
export function storedValues(played: PlayedActor, home: KeyHome, frame: number, wanted: ArrayLike<number>): number[] {
  if (!home.adds) return Array.from(wanted);
  const [now, own] = [played.sample(home.channel, frame).values, sampleKey(home.track, frame, home.fixedAxis).values];
  const sums = Array.from(wanted, (value, index) => own[index] + value - now[index]);
  if (home.channel.kind === 'morph') return sums;
  const delta = multiply(normalized(quatAt(wanted, 3)), inverse(quatAt(now, 3)));
  return [...sums.slice(0, 3), ...normalized(multiply(delta, quatAt(own, 3)))];
}

/** If no clip has this id, creates one on a new corrections layer above the actor's other layers. */
export function withCorrectionsLayer(project: Project, actor: Actor, clip: ClipId): Project {
  if (project.clips.has(clip)) return project;
  const solo = actor.layers.some((layer) => layer.solo);
  const layer = { ...correctionsLayer(clip), ...(solo && { solo }) };
  return withActor(withClip(project, clip, EMPTY_CLIP), actor.id, { layers: [...actor.layers, layer] });
}
