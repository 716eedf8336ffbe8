import { z } from 'zod';

// The page's security policy forbids the code generation that zod would otherwise try. Import this before any schema.
z.config({ jitless: true });
