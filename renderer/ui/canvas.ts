import { type RefObject, useEffect } from 'react';

/** The tokens of theme.css, for canvases. */
export const COLORS = {
  canvas: '#14161a',
  panel: '#1c1f25',
  control: '#262a32',
  line: '#30353f',
  text: '#e4e7ec',
  quiet: '#98a1b0',
  accent: '#39c5bb',
  selection: '#ffb454',
  axes: ['#f0717a', '#7fd17f', '#6aa9ff'],
} as const;

export type Subscribe = (listener: () => void) => () => void;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Calls back with an element's size in device pixels, also when the window moves to another screen. */
export function watchPixelSize(element: Element, listener: (size: Size) => void): () => void {
  const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
    const rough = {
      width: Math.round(contentRect.width * devicePixelRatio),
      height: Math.round(contentRect.height * devicePixelRatio),
    };
    const { inlineSize, blockSize } = devicePixelContentBoxSize[0];
    // The exact size ignores an emulated pixel ratio.
    listener(Math.abs(inlineSize - rough.width) <= 1 ? { width: inlineSize, height: blockSize } : rough);
  });
  observer.observe(element, { box: 'device-pixel-content-box' });
  return () => observer.disconnect();
}

/** Repaints a 2D canvas, in CSS pixels, once a display frame at most and only when a source has changed. */
export function usePainter(
  ref: RefObject<HTMLCanvasElement | null>,
  paint: (context: CanvasRenderingContext2D, size: Size) => void,
  sources: readonly Subscribe[],
): void {
  useEffect(() => {
    const canvas = ref.current;
    const context = canvas?.getContext('2d');
    if (!canvas || !context) return;
    const font = `11px ${getComputedStyle(canvas).fontFamily}`;
    let request = 0;
    const repaint = (): void => {
      request = 0;
      context.reset();
      context.scale(devicePixelRatio, devicePixelRatio);
      context.font = font;
      context.textBaseline = 'middle';
      paint(context, { width: canvas.width / devicePixelRatio, height: canvas.height / devicePixelRatio });
    };
    const invalidate = (): void => {
      request ||= requestAnimationFrame(repaint);
    };
    const stops = sources.map((subscribe) => subscribe(invalidate));
    stops.push(
      watchPixelSize(canvas, (size) => {
        Object.assign(canvas, size);
        cancelAnimationFrame(request);
        repaint();
      }),
    );
    return () => {
      cancelAnimationFrame(request);
      for (const stop of stops) stop();
    };
  }, [ref, paint, sources]);
}

/** React's own wheel listeners are passive, and so cannot stop the page from scrolling or zooming. */
export function useWheel(ref: RefObject<HTMLElement | null>, listener: (event: WheelEvent) => void): void {
  useEffect(() => {
    const element = ref.current;
    element?.addEventListener('wheel', listener, { passive: false });
    return () => element?.removeEventListener('wheel', listener);
  }, [ref, listener]);
}
