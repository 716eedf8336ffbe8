import type { ExpressionBlock, Face, MorphSpan } from '../../document/face.ts';

type Shown = ExpressionBlock['expression'];

/** The face with left and right swapped. `otherSide` gives a morph's name on the other side. */
export function mirroredFace(face: Face, otherSide: (morph: string) => string): Face {
  const mirrored = (shown: Shown): Shown => {
    if (typeof shown === 'string') return shown === 'wink' ? 'winkRight' : shown === 'winkRight' ? 'wink' : shown;
    return { ...shown, morphs: shown.morphs.map((each) => ({ ...each, name: otherSide(each.name) })) };
  };
  const spans = (all: readonly MorphSpan[]): MorphSpan[] =>
    all.map((span) => ({ ...span, morph: otherSide(span.morph) }));
  return {
    ...face,
    expressions: face.expressions.map((block) => ({ ...block, expression: mirrored(block.expression) })),
    blinks: spans(face.blinks),
    keyed: spans(face.keyed),
  };
}
