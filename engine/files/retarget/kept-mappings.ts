import * as z from 'zod/mini';
import { crc32 } from '../../../formats/archive/crc32.ts';
import type { Capture } from '../../../formats/capture/capture.ts';
import { jointsOf, recognise } from './recognise.ts';
import { type Mapping, ROLES } from './roles.ts';

/** The stored setting: for each skeleton, the roles that the user corrected, each with a joint's name or null. */
export const KEPT_MAPPINGS = z.catch(z.record(z.string(), z.record(z.string(), z.nullable(z.string()))), {});

export type KeptMappings = z.infer<typeof KEPT_MAPPINGS>;

/** A key that is the same for all files whose joints have the same names. */
export function skeletonKey(capture: Capture): string {
  const { nodes } = capture;
  // The top node is often named after the file.
  const names = jointsOf(capture).flatMap((node) => (nodes[node].parent < 0 ? [] : nodes[node].name));
  return `${names.length}-${crc32(new TextEncoder().encode(names.sort().join('\n'))).toString(16)}`;
}

/** The recognised mapping, with the user's saved corrections for this skeleton. */
export function mappingFor(capture: Capture, kept: KeptMappings = {}): Mapping {
  const mapping = { ...recognise(capture) };
  const corrections = kept[skeletonKey(capture)] ?? {};
  for (const role of ROLES.filter((each) => each in corrections)) {
    const node = capture.nodes.findIndex(({ name }) => name === corrections[role]);
    if (node >= 0) mapping[role] = node;
    else if (corrections[role] === null) delete mapping[role];
  }
  return mapping;
}

export function correctionsOf(capture: Capture, mapping: Mapping): KeptMappings[string] {
  const recognised = recognise(capture);
  const corrected = ROLES.filter((role) => mapping[role] !== recognised[role]);
  return Object.fromEntries(corrected.map((role) => [role, capture.nodes[mapping[role] ?? -1]?.name ?? null]));
}
