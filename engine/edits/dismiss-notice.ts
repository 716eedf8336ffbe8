import { z } from 'zod';
import { defineEdit } from './edit.ts';

export const dismissNotice = defineEdit(z.object({ index: z.int().min(0) }), (state, { index }) => ({
  ...state,
  project: { ...state.project, notices: state.project.notices.toSpliced(index, 1) },
}));
