import { Extension, type GLTF, type WriterContext } from '@gltf-transform/core';

/** The path of a channel that animates the view angle. It is not one of glTF's own, so it has no node. */
export const ZOOM = 'pointer' as GLTF.AnimationChannelTargetPath;

/** Points the zoom's channel at the file's one camera. A reader without the extension skips the channel. */
export class ZoomExtension extends Extension {
  static override readonly EXTENSION_NAME = 'KHR_animation_pointer';
  override readonly extensionName = ZoomExtension.EXTENSION_NAME;

  override read(): this {
    return this;
  }

  override write({ jsonDoc }: WriterContext): this {
    for (const { target } of jsonDoc.json.animations?.flatMap(({ channels }) => channels) ?? [])
      if (target.path === ZOOM)
        target.extensions = { [this.extensionName]: { pointer: '/cameras/0/perspective/yfov' } };
    return this;
  }
}
