import * as z from 'zod/mini';
import { defineEdit } from './edit.ts';
import { nothing } from './footprint.ts';
import { assetParam, vec3Param } from './params.ts';

/** The longest side of a picture, in pixels. */
export const MAX_OUTPUT_SIDE = 8192;

export const sideParam = z.int().check(z.minimum(1), z.maximum(MAX_OUTPUT_SIDE));

const params = z.partial(
  z.object({
    width: sideParam,
    height: sideParam,
    background: vec3Param,
    backgroundImage: assetParam,
    selfShadow: z.boolean(),
    groundShadow: z.boolean(),
    groundShadowBrightness: z.number().check(z.minimum(0), z.maximum(2)),
    groundShadowTranslucent: z.boolean(),
  }),
);

export const changeStage = defineEdit({
  id: 'stage.change',
  label: 'Change picture settings',
  params,
  footprint: nothing,
  run: (state, change) => ({
    ...state,
    project: { ...state.project, stage: { ...state.project.stage, ...change } },
  }),
});
