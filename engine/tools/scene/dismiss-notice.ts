import * as z from 'zod/mini';
import { defineEdit } from '../edit/define-edit.ts';
import { nothing } from '../edit/footprint.ts';

export const dismissNotice = defineEdit({
  id: 'notices.dismiss',
  label: 'Dismiss notice',
  params: z.object({ index: z.int().check(z.minimum(0)) }),
  footprint: nothing,
  run: (state, { index }) => ({
    ...state,
    project: { ...state.project, notices: state.project.notices.toSpliced(index, 1) },
  }),
});
