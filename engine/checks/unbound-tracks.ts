import type { Model } from '../../formats/pmx/model.ts';
import { REST_KEYS } from '../animation/sample-track.ts';
import type { Clip } from '../document/clip.ts';
import type { Track } from '../document/track.ts';
import { bindClip, hasName, itemsFor, needsBinding } from '../io/bind.ts';
import { say } from './messages.ts';
import type { Problem } from './problem.ts';

const firstMoves = new WeakMap<Track, number | undefined>();

/** The frame of the first key that differs from the rest state. */
export function firstMove(track: Track): number | undefined {
  if (firstMoves.has(track)) return firstMoves.get(track);
  const { values: rest, flags } = REST_KEYS[track.kind];
  // A quaternion is at rest whenever its x, y and z are 0.
  const moves = (value: number, at: number): boolean =>
    !(track.kind === 'bone' && at % 7 === 6) && Math.abs(value - rest[at % rest.length]) > 1e-6;
  let frame: number | undefined;
  for (const chunk of track.chunks) {
    const key = rest.length > 0 ? chunk.values.findIndex(moves) / rest.length : chunk.flags.indexOf(flags?.[0] ? 0 : 1);
    frame = key < 0 ? undefined : chunk.frames[Math.floor(key)];
    if (frame !== undefined) break;
  }
  firstMoves.set(track, frame);
  return frame;
}

export function unboundProblems(clip: Clip, model: Model): Problem[] {
  const binding = bindClip(clip, model);
  return [...clip.tracks]
    .filter(([id, track]) => needsBinding(track) && !binding.has(id))
    .map(([id, track]) => {
      const { name } = track;
      const taken = hasName(itemsFor(model, track), name);
      const text = taken ? 'check.unboundTwin' : track.kind === 'morph' ? 'check.unboundMorph' : 'check.unboundBone';
      const frame = firstMove(track);
      const harmless = frame === undefined || track.kind === 'ik';
      return { code: 'unbound-track', message: say(text, { name }), name, frame, track: id, harmless };
    });
}
