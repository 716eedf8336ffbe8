import type { Media } from '../../../engine/files/open/load-model.ts';
import { defineMessages, InputError } from '../../../formats/base/message.ts';

export const say = defineMessages({
  'video.undecodable':
    'This video is damaged, or is in a codec that cannot be played here. Convert it to H.264 or VP9.',
});

/** Throws unless the browser can decode the video track. */
export async function checkVideo({ ref, bytes }: Media): Promise<void> {
  const video = document.createElement('video');
  const address = URL.createObjectURL(new Blob([bytes]));
  await new Promise((settled) => Object.assign(video, { onloadedmetadata: settled, onerror: settled, src: address }));
  const hasPicture = video.videoWidth > 0;
  video.removeAttribute('src');
  video.load();
  URL.revokeObjectURL(address);
  if (!hasPicture) throw new InputError(say('video.undecodable'), ref.name);
}
