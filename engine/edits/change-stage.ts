import { z } from 'zod';
import { assetParam, defineEdit, vec3Param } from './edit.ts';

/** The longest side of a picture, in pixels. */
export const MAX_OUTPUT_SIDE = 8192;

const side = z.int().min(1).max(MAX_OUTPUT_SIDE);

const params = z
  .object({
    width: side,
    height: side,
    background: vec3Param,
    backgroundImage: assetParam,
    selfShadow: z.boolean(),
    groundShadow: z.boolean(),
    groundShadowBrightness: z.number().min(0).max(2),
    groundShadowTranslucent: z.boolean(),
  })
  .partial();

export const changeStage = defineEdit(params, (state, change) => ({
  ...state,
  project: { ...state.project, stage: { ...state.project.stage, ...change } },
}));
