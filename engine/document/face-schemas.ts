import * as z from 'zod/mini';
import { LIMITS } from '../../formats/base/limits.ts';
import {
  type Block,
  type Expression,
  type ExpressionBlock,
  type Face,
  MAX_BLOCKS,
  MAX_SYLLABLE_TEXT,
  type MorphSpan,
  type MouthSettings,
  STARTER_EXPRESSIONS,
  type SyllableBlock,
  type VowelSetting,
} from './face.ts';
import { type Fields, frameParam, indexParam, rangeParam, valueParam } from './schemas.ts';
import type { SingerSpan } from './singers.ts';
import { MAX_STRENGTH, MOUTH_SHAPES } from './syllables.ts';

const timeParam = z.number().check(z.minimum(0), z.maximum(LIMITS.frame));
export const strengthParam = z.number().check(z.minimum(0), z.maximum(MAX_STRENGTH));
export const shapeParam = z.enum(MOUTH_SHAPES);

export const expressionParam = z.object({
  name: z.string(),
  morphs: z.readonly(z.array(z.object({ name: z.string(), weight: z.catch(valueParam, 0) }))),
} satisfies Fields<Expression>);

export const syllableParam = z.object({
  start: timeParam,
  end: timeParam,
  text: z.string().check(z.maxLength(MAX_SYLLABLE_TEXT)),
  written: z.optional(z.string().check(z.maxLength(MAX_SYLLABLE_TEXT))),
  vowel: shapeParam,
  onset: z.optional(shapeParam),
  coda: z.optional(shapeParam),
  strength: strengthParam,
  passage: indexParam,
  place: z.optional(indexParam),
  wordless: z.optional(z.literal(true)),
} satisfies Fields<SyllableBlock>);

export const expressionBlockParam = z.object({
  start: frameParam,
  end: frameParam,
  expression: z.union([z.enum(STARTER_EXPRESSIONS), expressionParam]),
  strength: strengthParam,
  fadeIn: frameParam,
  fadeOut: frameParam,
} satisfies Fields<ExpressionBlock>);

export const singerSpanParam = z.object({
  start: frameParam,
  end: frameParam,
  actors: z.readonly(z.array(z.string()).check(z.minLength(1))),
  everyone: z.optional(z.boolean()),
} satisfies Fields<SingerSpan>);

export const vowelSettingParam = z.object({
  morph: z.optional(z.string()),
  strength: strengthParam,
} satisfies Fields<VowelSetting>);

export function rowParam<Item extends Block>(item: z.ZodMiniType<Item>): z.ZodMiniType<readonly Item[]> {
  const inOrder = (row: readonly Item[]): boolean =>
    row.every(({ start, end }, at) => start < end && start >= (row[at - 1]?.end ?? 0));
  return z.array(item).check(z.maxLength(MAX_BLOCKS), z.refine(inOrder));
}

const spansParam = z.array(
  z.object({ morph: z.string(), range: rangeParam, unmuted: z.optional(z.boolean()) } satisfies Fields<MorphSpan>),
);

export const faceParam = z.object({
  syllables: rowParam(syllableParam),
  expressions: rowParam(expressionBlockParam),
  blinks: spansParam,
  keyed: spansParam,
  lyrics: z.optional(z.string()),
  mouth: z.optional(
    z.object({
      model: z.string(),
      shapes: z.partialRecord(shapeParam, vowelSettingParam),
    } satisfies Fields<MouthSettings>),
  ),
} satisfies Fields<Face>);
