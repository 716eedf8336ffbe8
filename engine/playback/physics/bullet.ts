import type Ammo from 'ammojs-typed/wasm';

/** One Bullet with a heap of its own. */
export type Bullet = typeof Ammo;
export type CreateBullet = () => Bullet;

/** The little of WebAssembly that is used here. Its typings come only with the DOM's or Node's. */
declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>;
  Instance: new (module: object, imports: object) => object;
};

/** `wasm` holds the bytes of `ammojs-typed/ammo.wasm.wasm`, which only the caller knows how to read. */
export async function loadBullet(wasm: Uint8Array): Promise<CreateBullet> {
  const [{ default: start }, module] = await Promise.all([import('ammojs-typed/wasm'), WebAssembly.compile(wasm)]);
  return () => {
    const bullet = {
      instantiateWasm: (imports: object, use: (instance: object) => object): object =>
        use(new WebAssembly.Instance(module, imports)),
    };
    // Given its instance at once, the module is ready when this returns. It also leaves itself on `this`.
    void start.call({}, bullet);
    return bullet as unknown as Bullet;
  };
}
