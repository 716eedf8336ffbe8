import type Ammo from 'ammojs-typed/wasm';

/** An instance of the Bullet physics library, with its own heap. */
export type Bullet = typeof Ammo;
export type CreateBullet = () => Bullet;

/** The part of the WebAssembly API used here. TypeScript declares it only in the DOM and Node typings. */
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
    // `instantiateWasm` is synchronous, so the module is ready on return. It also writes itself to `this`.
    void start.call({}, bullet);
    return bullet as unknown as Bullet;
  };
}
