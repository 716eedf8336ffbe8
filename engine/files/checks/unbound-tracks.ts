import type { Model } from '../../../formats/pmx/model.ts';
import type { Clip } from '../../document/clip.ts';
import type { Problem } from '../../document/problem.ts';
import { firstMove } from '../../playback/sampling/first-move.ts';
import { bindClip, hasName, itemsFor, needsBinding } from '../../playback/skeleton/bind.ts';
import { say } from './messages.ts';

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
