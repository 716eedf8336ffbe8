import type * as z from 'zod/mini';
import type { Metadata } from '../../document/project.ts';
import type { METADATA } from './schema.ts';

/** Projects and journals store the metadata under the key `head`, and its outside parents under `anchors`. */
type StoredMetadata = z.infer<typeof METADATA>;

export function storeMetadata({ outsideParents, ...rest }: Metadata): unknown {
  return { ...rest, anchors: outsideParents };
}

export function restoreMetadata({ anchors, ...rest }: StoredMetadata): Metadata {
  return { ...rest, outsideParents: anchors };
}
