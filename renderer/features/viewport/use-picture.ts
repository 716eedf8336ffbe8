import { type RefObject, useEffect, useState } from 'react';
import { showError } from '../../base/translation/translate.ts';
import { graphics } from '../../editor/picture/device.ts';
import { startDrawing } from './draw-loop.ts';
import { t } from './messages.ts';

const MAX_FAILURES = 3;
/** A device that lasted this long was not lost because of what it was drawing. */
const HEALTHY_MS = 10_000;

/** Keeps the canvas drawn, taking a new GPU device after a loss or an error. `failure` says why if it gives up. */
export function usePicture(ref: RefObject<HTMLCanvasElement | null>): { failure: string | undefined; retry(): void } {
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    canvas.ariaBusy = String(failure === undefined);
    if (failure !== undefined) return;
    let stop: (() => void) | undefined;
    let unmounted = false;
    const run = async (): Promise<void> => {
      let error: GPUError | undefined;
      for (let failures = 0; failures < MAX_FAILURES; ) {
        const current = await graphics();
        if (unmounted) return;
        const started = performance.now();
        stop = startDrawing(canvas, current);
        error = await current.failed;
        if (unmounted) return;
        stop();
        canvas.ariaBusy = 'true';
        failures = !error && performance.now() - started > HEALTHY_MS ? 0 : failures + 1;
      }
      setFailure(error ? t('viewport.gpuError', { cause: error.message.split('\n')[0] }) : t('viewport.keepsFailing'));
    };
    run().catch((error: unknown) => setFailure(showError(error)));
    return () => {
      unmounted = true;
      stop?.();
    };
  }, [ref, failure]);
  return { failure, retry: () => setFailure(undefined) };
}
