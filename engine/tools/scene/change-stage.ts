import * as z from 'zod/mini';
import { defineEdit } from '../edit/define-edit.ts';
import { nothing } from '../edit/footprint.ts';
import { assetParam, sideParam, vec3Param } from '../edit/params.ts';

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
