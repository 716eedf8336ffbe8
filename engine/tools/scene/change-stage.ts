import * as z from 'zod/mini';
import { stageParam } from '../../document/schemas.ts';
import { defineEdit, withMetadata } from '../edit/define-edit.ts';
import { nothing } from '../edit/footprint.ts';

export const changeStage = defineEdit({
  id: 'stage.change',
  label: 'Change picture settings',
  params: z.partial(stageParam),
  footprint: nothing,
  run: (state, change) => withMetadata(state, { stage: { ...state.project.stage, ...change } }),
});
