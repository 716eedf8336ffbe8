import * as z from 'zod/mini';
import { defineSettings } from '../../base/state/settings.ts';

export const PLACES = ['behind', 'beside', 'hidden'] as const;
export type Place = (typeof PLACES)[number];

export const [useReferenceSettings, changeReferenceSettings] = defineSettings(
  z.object({
    referencePlace: z.catch(z.enum(PLACES), 'beside'),
    referenceOpacity: z.catch(z.number().check(z.minimum(0.1), z.maximum(1)), 1),
    referenceMirrored: z.catch(z.boolean(), false),
  }),
);
