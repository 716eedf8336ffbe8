import { LIMITS } from '../../../formats/base/limits.ts';
import { InputError } from '../../../formats/base/message.ts';
import type { Quat } from '../../../formats/base/vectors.ts';
import type { Animation, Capture, Channel } from '../../../formats/capture/capture.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { FRAMES_PER_SECOND } from '../../document/project.ts';
import type { Track } from '../../document/track.ts';
import { clamp } from '../../math/numbers.ts';
import { NO_ROTATION } from '../../math/rotations.ts';
import { quatAt, rotate } from '../../math/transform.ts';
import { hasName } from '../../playback/skeleton/bind.ts';
import { EYE_RANGE, type Gaze, gazeAlong } from '../../tools/pose/gaze.ts';
import { denseTrack } from './keyer.ts';
import { say } from './messages.ts';
import { frameCountOf } from './play-nodes.ts';
import { sampleChannel } from './sample-channel.ts';

/**
 * VRM's presets, with their names in VRM 0, VRoid, VRChat and ARKit. Each maps to the first of its MMD morphs that the
 * model has. Names are compared in lower case, without punctuation.
 */
const USUAL: readonly (readonly [RegExp, ...string[]])[] = [
  [/^(aa?|fclmtha|(vrcv|viseme)aa|jawopen)$/, 'あ'],
  [/^(ih?|fclmthi|(vrcv|viseme)ih?)$/, 'い'],
  [/^(o?u|fclmthu|(vrcv|viseme)o?u|mouthpucker)$/, 'う'],
  [/^(ee?|fclmthe|(vrcv|viseme)ee?)$/, 'え'],
  [/^(oh?|fclmtho|(vrcv|viseme)oh?|mouthfunnel)$/, 'お'],
  [/^(blink|fcleyeclose|eyesclosed)$/, 'まばたき'],
  [/^((eye)?blinkl(eft)?|fcleyeclosel)$/, 'ウィンク２', 'ウィンク'],
  [/^((eye)?blinkr(ight)?|fcleyecloser)$/, 'ｳｨﾝｸ２右', 'ウィンク右'],
  [/^(happy|joy|fcl(all|eye)joy)$/, '笑い', 'にこり'],
  [/^(angry|fcl(all|brw)angry)$/, '怒り'],
  [/^(sad|sorrow|fcl(all|brw)sorrow)$/, '困る'],
  [/^(relaxed|fun|fcl(all|brw)fun)$/, 'にこり', 'なごみ'],
  [/^(surprised|fcl(all|eye)surprised)$/, 'びっくり', '上'],
];
const LOOKS = { lookUp: [1, 0], lookDown: [-1, 0], lookLeft: [0, -1], lookRight: [0, 1] } as const;

/** Maps a name to the model's morph. An unmatched name is kept, so that the problem list can suggest a match. */
function morphFinder({ morphs }: Model): (name: string) => string {
  const own = new Map(morphs.map(({ name }) => [name.normalize('NFKC'), name] as const).reverse());
  const exact = new Set(morphs.map(({ name }) => name));
  const find = (name: string): string | undefined => (exact.has(name) ? name : own.get(name.normalize('NFKC')));
  return (name) => {
    const plain = name
      .slice(-100)
      .toLowerCase()
      .replace(/^.*(?=fcl)/, '')
      .replace(/[\s._-]/g, '');
    const [, ...usual] = USUAL.find(([pattern]) => pattern.test(plain)) ?? [];
    return [name, ...usual].map(find).find(Boolean) ?? usual[0] ?? name;
  };
}

/** Whether any morph targets are animated and, if a model is given, whether it has a morph for any of them. */
export function movesFace({ nodes, animations }: Capture, model: Model | undefined): boolean {
  const moving = animations.flatMap(({ channels }) =>
    channels.flatMap(({ node, path }) => (path === 'weights' ? node : [])),
  );
  const names = [...new Set(moving)].flatMap((node) => nodes[node].targets ?? []);
  return model ? names.map(morphFinder(model)).some((name) => hasName(model.morphs, name)) : names.length > 0;
}

function channelOf({ channels }: Animation, node: number | undefined, path: Channel['path']): Channel | undefined {
  return channels.findLast((channel) => channel.node === node && channel.path === path);
}

/** Tracks for morph targets and VRM expressions. If several drive one morph, the strongest weight wins. */
export function morphTracks(
  capture: Capture,
  animation: Animation,
  model: Model,
  meshes?: ReadonlySet<number>,
): Track[] {
  const expressions = new Map(Array.from(capture.vrm?.expressions ?? [], ([name, node]) => [node, name]));
  const sources = animation.channels.flatMap((channel) => {
    const { node, path } = channel;
    if (path === 'weights' && (meshes?.has(node) ?? true)) return { channel, names: capture.nodes[node].targets ?? [] };
    const name = path === 'translation' ? expressions.get(node) : undefined;
    return name === undefined || name in LOOKS ? [] : { channel, names: [name] };
  });
  const [frames, joints] = [frameCountOf(animation), sources.reduce((sum, { names }) => sum + names.length, 0)];
  if (frames * joints > LIMITS.capturedPoses) throw new InputError(say('retarget.tooMuch', { joints, frames }));
  const find = morphFinder(model);
  const weights = new Map<string, Float32Array>();
  for (const { channel, names } of sources) {
    const [morphs, out] = [names.map(find), new Float64Array(channel.size)];
    for (let frame = 0; frame < frames; frame++) {
      sampleChannel(channel, frame / FRAMES_PER_SECOND, out);
      morphs.forEach((morph, at) => {
        const weight = channel.path === 'weights' ? out[at] : clamp(out[at], 0, 1);
        if (weight === 0 || !Number.isFinite(Math.fround(weight))) return;
        const own = weights.get(morph) ?? new Float32Array(frames);
        if (Math.abs(weight) > Math.abs(own[frame])) own[frame] = weight;
        weights.set(morph, own);
      });
    }
  }
  // Both close the eyes, and VRM players suppress a blink during a smile.
  const [blink, smile] = capture.vrm ? ['blink', 'happy'].map((name) => weights.get(find(name))) : [];
  if (blink && smile) blink.set(blink.map((weight, frame) => Math.min(weight, 1 - smile[frame])));
  return Array.from(weights, ([name, values]) => denseTrack('morph', name, values));
}

/** Soft-clamps a gaze to the eyes' range, so that both small glances and wide looks remain visible. */
export function withinEyeRange([pitch, yaw]: Gaze): Gaze {
  return [EYE_RANGE[0] * Math.tanh(pitch / 2 / EYE_RANGE[0]), EYE_RANGE[1] * Math.tanh(yaw / 2 / EYE_RANGE[1])];
}

/** The gaze on each frame, if a VRMA file has one: from its look-at node, or else its four look expressions. */
export function vrmGaze({ vrm }: Capture, animation: Animation): ((frame: number) => Gaze) | undefined {
  const out = new Float64Array(4);
  const sample = (channel: Channel, frame: number): Quat =>
    quatAt(sampleChannel(channel, frame / FRAMES_PER_SECOND, out), 0);
  const lookAt = channelOf(animation, vrm?.lookAt, 'rotation');
  if (lookAt) {
    return (frame) => {
      const [x, y, z] = rotate(sample(lookAt, frame), [0, 0, 1]);
      return withinEyeRange(gazeAlong([x, y, -z], NO_ROTATION));
    };
  }
  const looks = Object.entries(LOOKS).flatMap(([name, way]) => {
    const channel = channelOf(animation, vrm?.expressions.get(name), 'translation');
    return channel ? { channel, way } : [];
  });
  const angle = (frame: number, axis: number): number =>
    looks.reduce(
      (sum, { channel, way }) => sum + clamp(sample(channel, frame)[0], 0, 1) * way[axis] * EYE_RANGE[axis],
      0,
    );
  return looks.length > 0 ? (frame) => [angle(frame, 0), angle(frame, 1)] : undefined;
}
