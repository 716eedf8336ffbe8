import { type ReactNode, useEffect, useState } from 'react';
import { putKeys } from '../../../engine/document/change-keys.ts';
import type { Project } from '../../../engine/document/project.ts';
import type { FrameRange } from '../../../engine/document/ranges.ts';
import { emptyTrack } from '../../../engine/document/track.ts';
import { sampleKey } from '../../../engine/playback/sampling/sample-track.ts';
import { cameraOfKey } from '../../../engine/playback/sampling/scene-keys.ts';
import type { TakeCandidate } from '../../../engine/tools/camera/director/another-take.ts';
import { aspectOf } from '../../../engine/tools/camera/framing/lens.ts';
import { sameDance } from '../../../engine/tools/camera/framing/performance.ts';
import { reportError } from '../../base/state/toasts.ts';
import { inWorker } from '../../editor/jobs/jobs.ts';
import { withThumbnailer } from '../../editor/picture/thumbnailer.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { history, useEditor } from '../../editor/state/editor.ts';
import { ToolPanel } from '../../editor/tools/tool-panel.tsx';
import { modelsForWorker } from '../../editor/workers/bare-models.ts';
import { Button } from '../../ui/button.tsx';
import { t } from './messages.ts';
import type { ShotDialogProps } from './shot-dialogs.tsx';
import { useShotSettings } from './shot-state.ts';
import { partName } from './shot-subject.ts';

const SLOTS = [0, 1, 2, 3, 4, 5];

/** Every opening of the panel, and every request for more, offers other takes. */
let lastSeed = 0;

interface Offer {
  readonly takes: readonly TakeCandidate[];
  readonly images: readonly ImageBitmap[];
}

/** Works out the takes in a worker, and then draws the middle frame of each. */
async function offerTakes(
  project: Project,
  [first, last]: FrameRange,
  seed: number,
  signal: AbortSignal,
  show: (offer: Offer) => void,
): Promise<void> {
  const models = modelsForWorker(project, useAssets.getState().models, 'all');
  const options = { seed, count: SLOTS.length, style: useShotSettings.getState().directStyle };
  const takes = await inWorker({ signal, report: () => undefined }, (worker) =>
    worker.takes(project, models, first, options),
  );
  const [images, step]: [ImageBitmap[], number] = [[], (last - first) >> 1];
  show({ takes, images });
  // Without a GPU the takes can still be chosen by name, and the viewport reports the cause.
  await withThumbnailer(project, async (draw) => {
    for (const { keys } of takes) {
      images.push(await draw(first + step, cameraOfKey(sampleKey(putKeys(emptyTrack('camera'), keys), step))));
      if (signal.aborted) return;
      show({ takes, images: [...images] });
    }
  }).catch(() => undefined);
}

function Thumbnail({ image }: { image?: ImageBitmap }): ReactNode {
  const aspectRatio = useEditor(({ project }) => aspectOf(project));
  const paint = (canvas: HTMLCanvasElement | null): void => image && canvas?.getContext('2d')?.drawImage(image, 0, 0);
  return (
    <canvas
      key={image ? 'drawn' : 'blank'}
      ref={paint}
      width={image?.width}
      height={image?.height}
      style={{ aspectRatio }}
      data-drawn={image !== undefined}
    />
  );
}

/** Six other ways to film a shot. The picture previews the chosen one. */
export function TakesPanel({ shot, close }: ShotDialogProps): ReactNode {
  const [seed, setSeed] = useState(() => ++lastSeed);
  const [offer, setOffer] = useState<Offer>();
  const [chosen, choose] = useState(0);
  const [{ first, last }, project] = [shot, useEditor(() => history.committed.project)];
  // The takes track the dancers over the shot's frames, so they are worked out again if either changes.
  const [basis, setBasis] = useState({ project, range: [first, last] as const });
  const isSameShot = basis.range[0] === first && basis.range[1] === last;
  if (!isSameShot || !sameDance(basis.project, project) || aspectOf(basis.project) !== aspectOf(project))
    setBasis({ project, range: [first, last] });
  useEffect(() => {
    const stop = new AbortController();
    setOffer(undefined);
    offerTakes(basis.project, basis.range, seed, stop.signal, setOffer).catch((error: unknown) => {
      if (stop.signal.aborted) return;
      reportError(error);
      close();
    });
    return () => stop.abort();
  }, [basis, seed, close]);
  const take = offer?.takes[chosen];
  return (
    <ToolPanel
      title={t('shots.takesTitle', { number: shot.index + 1 })}
      id="shots.chooseTake"
      params={take && { frame: shot.first, ...take }}
      action={t('shots.useTake')}
      close={close}
    >
      <div className="shot-takes" role="radiogroup" aria-label={t('shots.takes')} aria-busy={!offer}>
        {SLOTS.map((slot) => (
          <label key={slot}>
            <Thumbnail image={offer?.images[slot]} />
            <span className="row">
              <input type="radio" name="take" checked={slot === chosen} onChange={() => choose(slot)} />
              <span className="clip">
                {slot + 1} {offer ? partName(offer.takes[slot].subject) : '…'}
              </span>
            </span>
          </label>
        ))}
      </div>
      <Button label={t('shots.moreTakes')} tip="D" onClick={() => setSeed(++lastSeed)} />
    </ToolPanel>
  );
}
