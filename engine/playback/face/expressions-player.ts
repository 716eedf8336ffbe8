import { type Model, MorphPanel } from '../../../formats/pmx/model.ts';
import type { ExpressionBlock, Face } from '../../document/face.ts';
import type { FrameRanges } from '../../document/ranges.ts';
import { clamp, countBelow, mix } from '../../math/numbers.ts';
import { eyeClosure, isBlinkMorph, shareWhileSinging } from './face-morphs.ts';
import type { FacePart } from './face-part.ts';
import { shapeMorphs } from './mouth-shapes.ts';
import { expressionOn } from './starter-expressions.ts';
import { nearness, phrasesOf } from './sung-ranges.ts';

/** A block's fades, shortened in proportion if they do not fit. It is fully shown from `full` to `fading`. */
export function fadesOfBlock(
  row: readonly ExpressionBlock[],
  index: number,
): Record<'start' | 'full' | 'fading' | 'gone', number> {
  const own = ({ start, end, fadeIn, fadeOut }: ExpressionBlock): [number, number] => {
    const scale = Math.min(1, (end - start) / (fadeIn + fadeOut || 1));
    return [start + Math.floor(fadeIn * scale), end - Math.floor(fadeOut * scale)];
  };
  const [{ start, end }, next] = [row[index], row[index + 1]];
  const [full, fading] = own(row[index]);
  return next?.start === end ? { start, full, fading: end, gone: own(next)[0] } : { start, full, fading, gone: end };
}

/** What a block does to one morph. */
interface Effect {
  readonly morph: number;
  readonly weight: number;
  /** The share of the morph's keyed weight that is taken away. */
  readonly clears: number;
  /** The share of `weight` that stays while the model sings. */
  readonly sung: number;
}

/**
 * An expression takes over the brows and the eyelids if it uses them, since two shapes of either do not add up. Blinks
 * go on, in what is left of the eyes' opening. The mouth's keys are left alone.
 */
function effectsOf(model: Model, { expression, strength }: ExpressionBlock, closures: readonly number[]): Effect[] {
  const own = expressionOn(model, expression);
  const uses = (panel: number): boolean => [...own.keys()].some((morph) => model.morphs[morph].panel === panel);
  const closure = [...own].reduce((sum, [morph, weight]) => sum + closures[morph] * Math.max(0, weight) * strength, 0);
  // Eyelids cannot close further than shut.
  const lids = strength > 1 ? Math.max(1 / strength, 1 / Math.max(1, closure)) : 1;
  const [brows, eyes] = [uses(MorphPanel.brow), uses(MorphPanel.eye) || closure > 0];
  return model.morphs.flatMap((item, morph) => {
    const weight = (own.get(morph) ?? 0) * strength * (closures[morph] > 0 ? lids : 1);
    const sung = shareWhileSinging(item);
    const isTaken = closures[morph] > 0 ? eyes : item.panel === MorphPanel.brow ? brows : own.has(morph) && sung === 1;
    const clears =
      closures[morph] > 0 && isBlinkMorph(item) ? Math.min(1, closure) : isTaken ? Math.min(1, strength) : 0;
    return weight !== 0 || clears > 0 ? { morph, weight, clears, sung } : [];
  });
}

const startOf = ({ start }: ExpressionBlock): number => start;

export function playExpressions(model: Model, { expressions: row, syllables }: Face, silence: FrameRanges): FacePart {
  const closures = model.morphs.map(eyeClosure);
  const blocks = row.map((block, at) => ({ ...fadesOfBlock(row, at), effects: effectsOf(model, block, closures) }));
  const vowels = Object.values(shapeMorphs(model)).filter((morph) => morph >= 0);
  const phrases = phrasesOf(syllables);
  const changes = new Float64Array(model.morphs.length);
  const shownAt = ({ start, full, fading, gone }: (typeof blocks)[number], frame: number): number => {
    if (frame < full) return (frame - start) / (full - start);
    return frame < fading ? 1 : frame < gone ? (gone - frame) / (gone - fading) : 0;
  };
  return {
    reach: blocks.flatMap(({ start, gone, effects }) => effects.map(({ morph }) => [morph, [[start, gone]]] as const)),
    apply(frame, weights) {
      const last = countBelow(row, startOf, frame + 1e-9) - 1;
      if (last < 0 || frame >= blocks[last].gone) return;
      const open = vowels.reduce((sum, morph) => sum + weights[morph], 0);
      const singing = clamp(Math.max(nearness(phrases, frame) * (1 - nearness(silence, frame)), open / 0.6), 0, 1);
      // Two blocks that cross both start from the keyed weights, so their changes are summed first.
      const playing = blocks.slice(Math.max(0, last - 1), last + 1);
      for (const block of playing) {
        const shown = shownAt(block, frame);
        for (const { morph, weight, clears, sung } of block.effects) {
          const added = sung === 1 ? weight : weight * mix(1, sung, singing) * (1 - clamp(weights[morph], 0, 1));
          changes[morph] += shown * (added - clears * weights[morph]);
        }
      }
      for (const { morph } of playing.flatMap(({ effects }) => effects)) {
        weights[morph] += changes[morph];
        changes[morph] = 0;
      }
    },
  };
}
