import { z } from 'zod';
import { defineSettings } from '../../state/settings.ts';

export const [usePhysicsSettings, changePhysicsSettings] = defineSettings(
  z.object({ physicsBodies: z.boolean().catch(false) }),
);
