import { type ParseError, parse } from 'jsonc-parser';
import * as z from 'zod/mini';
import type { Settings } from './contract.ts';

export const SETTINGS_VERSION = 1;

const SHAPE = z.object({ version: z.number(), values: z.record(z.string(), z.unknown()) });
const SALVAGED = z.catch(
  z.object({ version: z.catch(SHAPE.shape.version, SETTINGS_VERSION), values: z.catch(SHAPE.shape.values, {}) }),
  { version: SETTINGS_VERSION, values: {} },
);

export interface SettingsFile {
  readonly version: number;
  readonly values: Settings;
  /** The first line, counted from 1, with something that writing `values` back would lose. */
  readonly damagedLine?: number;
}

/** Users edit this file, so trailing commas are allowed, and the values around a real error are still read. */
export function parseSettings(text: string): SettingsFile {
  const errors: ParseError[] = [];
  const json: unknown = parse(text, errors, { allowTrailingComma: true, disallowComments: true });
  const isValid = text.trim() === '' || (errors.length === 0 && SHAPE.safeParse(json).success);
  const damagedLine = isValid ? undefined : text.slice(0, errors[0]?.offset ?? 0).split('\n').length;
  return { ...SALVAGED.parse(json), damagedLine };
}

export function formatSettings(values: Settings): string {
  return `${JSON.stringify({ version: SETTINGS_VERSION, values }, undefined, 2)}\n`;
}
