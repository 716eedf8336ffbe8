import wasmUrl from 'ammojs-typed/ammo.wasm.wasm?url';
import { type CreateBullet, loadBullet } from '../../../engine/playback/physics/bullet.ts';

export async function fetchBullet(): Promise<CreateBullet> {
  const response = await fetch(wasmUrl);
  return loadBullet(new Uint8Array(await response.arrayBuffer()));
}
