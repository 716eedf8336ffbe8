import type { Vowel } from '../../../engine/document/syllables.ts';
import { shapeOf } from '../../../engine/tools/face/vowels.ts';
import { clock } from '../../editor/state/clock.ts';
import { keyAtOnce } from '../../editor/state/keying.ts';
import { type PosedModel, pick } from '../../editor/state/picked.ts';
import { useFaceSettings } from './face-state.ts';

/** Keys one vowel open and the others closed, or all closed. Playback continues, so lip sync can be tapped in. */
export function keyVowel({ actor, model }: PosedModel, vowel?: Vowel): void {
  const frame = Math.floor(clock.now());
  if (vowel) pick(actor.id, [], [...shapeOf(model, vowel).keys()]);
  keyAtOnce('face.vowel', frame, { actor: actor.id, frame, leadIn: useFaceSettings.getState().faceLeadIn, vowel });
}
