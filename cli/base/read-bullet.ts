import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { type CreateBullet, loadBullet } from '../../engine/playback/physics/bullet.ts';

/** A build carries the file beside its code. Run from source, it is the package's. */
export async function readBullet(): Promise<CreateBullet> {
  const carried = new URL('./bullet.wasm', import.meta.url);
  const path = existsSync(carried) ? carried : createRequire(import.meta.url).resolve('ammojs-typed/ammo.wasm.wasm');
  return loadBullet(await readFile(path));
}
