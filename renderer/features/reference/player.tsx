import { type ReactNode, useEffect, useRef } from 'react';
import type { Media } from '../../../engine/files/open/load-model.ts';
import { toast } from '../../base/state/toasts.ts';
import { showMessage } from '../../base/translation/translate.ts';
import { say } from '../../editor/files/check-video.ts';
import { useBackdrop } from '../../editor/state/backdrop.ts';
import { useMediaLength } from '../../editor/state/media-length.ts';
import { followPlayhead } from './follow-playhead.ts';
import { t } from './messages.ts';
import { useReferenceSettings } from './settings.ts';

export function Player({ file, place }: { file: Media; place: 'behind' | 'beside' }): ReactNode {
  const ref = useRef<HTMLVideoElement>(null);
  const { referenceOpacity, referenceMirrored } = useReferenceSettings();
  useEffect(() => {
    const video = ref.current;
    if (!video) return;
    const address = URL.createObjectURL(new Blob([file.bytes]));
    video.src = address;
    useBackdrop.setState({ shown: place === 'behind' });
    const stop = followPlayhead(video);
    return () => {
      stop();
      useBackdrop.setState({ shown: false });
      video.removeAttribute('src');
      video.load();
      URL.revokeObjectURL(address);
    };
  }, [file, place]);
  return (
    <div className={`reference ${place}`}>
      <video
        ref={ref}
        muted
        disablePictureInPicture
        aria-label={t('reference.name')}
        style={{ opacity: place === 'behind' ? referenceOpacity : 1, scale: referenceMirrored ? '-1 1' : undefined }}
        onDurationChange={({ currentTarget: { duration } }) =>
          Number.isFinite(duration) && useMediaLength.setState({ reference: duration })
        }
        onError={() => toast(showMessage(say('video.undecodable'), file.ref.name), 'error')}
      />
    </div>
  );
}
