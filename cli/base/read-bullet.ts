import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { type CreateBullet, loadBullet } from '../../engine/playback/physics/bullet.ts';

/** A build has bullet.wasm beside its code. When run from source, the npm package's copy is used. */
export async function readBullet(): Promise<CreateBullet> {
  const carried = new URL('./bullet.wasm', import.meta.url);
  const path = existsSync(carried) ? carried : createRequire(import.meta.url).resolve('ammojs-typed/ammo.wasm.wasm');
  return loadBullet(await readFile(path));
}
