import { sampleFiles as buildSample } from '../../engine/sample/sample-files.ts';

let built: ReturnType<typeof buildSample>;

/** A copy of the built-in sample's files. Building them is slow, so each process does it once. */
export function sampleFiles() {
  built ??= buildSample();
  return structuredClone(built);
}
