import * as z from 'zod/mini';
import { defineSettings } from '../../base/state/settings.ts';

export const [usePhysicsSettings, changePhysicsSettings] = defineSettings(
  z.object({ physicsBodies: z.catch(z.boolean(), false) }),
);
