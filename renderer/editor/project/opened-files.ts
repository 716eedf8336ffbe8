import * as z from 'zod/mini';
import type { InputFile } from '../../../engine/files/open/input-file.ts';

type SizedFile = Pick<InputFile, 'path'> & { readonly size?: number };

const MAX_FILES = 50;

/** The files that were opened into a document. A journal holds them, so that none is opened twice after a recovery. */
export const OPENED_FILES = z.catch(z.array(z.string()), []);

const keyOf = ({ path, size }: SizedFile): string => `${size} ${path}`;

export function withOpened(opened: readonly string[], files: readonly SizedFile[]): string[] {
  return [...new Set([...opened, ...files.filter(({ path }) => path !== undefined).map(keyOf)])].slice(-MAX_FILES);
}

export function wasOpened(opened: readonly string[], file: SizedFile): boolean {
  return opened.includes(keyOf(file));
}
