import * as z from 'zod/mini';
import { indexParam } from '../../document/schemas.ts';
import { defineEdit, withMetadata } from '../edit/define-edit.ts';
import { nothing } from '../edit/footprint.ts';

export const dismissNotice = defineEdit({
  id: 'notices.dismiss',
  label: 'Dismiss notice',
  params: z.object({ index: indexParam }),
  footprint: nothing,
  run: (state, { index }) => withMetadata(state, { notices: state.project.notices.toSpliced(index, 1) }),
});
