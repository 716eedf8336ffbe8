import * as z from 'zod/mini';
import { LIMITS } from '../../../formats/base/limits.ts';
import type { FrameRange } from '../../document/ranges.ts';
import { rangeParam } from '../../document/schemas.ts';

/** The editor's view of the project. Other keys may hold any JSON, and are preserved. */
export interface ProjectView {
  readonly frame: number;
  readonly loop?: FrameRange;
  readonly workspace?: string;
  readonly [key: string]: unknown;
}

/** An invalid view falls back to defaults, and never stops a project from opening. */
export const VIEW: z.ZodMiniType<ProjectView> = z.catch(
  z.looseObject({
    frame: z.catch(z.number().check(z.minimum(0), z.maximum(LIMITS.frame)), 0),
    loop: z.catch(z.optional(rangeParam), undefined),
    workspace: z.catch(z.optional(z.string()), undefined),
  }),
  { frame: 0 },
);
