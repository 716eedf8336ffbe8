import { type ComponentProps, type ReactNode, type RefObject, useEffect, useImperativeHandle, useRef } from 'react';
import { useLook } from './appearance.ts';
import { pixelRatio, useScale } from './scale.ts';

/** A store, or anything else that reports its changes. */
export interface Source {
  subscribe(listener: () => void): () => void;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Calls back with an element's size in device pixels, also when the window moves to another screen. */
export function watchPixelSize(element: Element, listener: (size: Size) => void): () => void {
  const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
    const rough = {
      width: Math.round(contentRect.width * pixelRatio()),
      height: Math.round(contentRect.height * pixelRatio()),
    };
    const { inlineSize, blockSize } = devicePixelContentBoxSize[0];
    // The exact size ignores an emulated pixel ratio.
    listener(Math.abs(inlineSize - rough.width) <= 1 ? { width: inlineSize, height: blockSize } : rough);
  });
  observer.observe(element, { box: 'device-pixel-content-box' });
  return () => observer.disconnect();
}

interface CanvasProps extends Omit<ComponentProps<'canvas'>, 'onWheel'> {
  readonly sources: readonly Source[];
  paint(context: CanvasRenderingContext2D, size: Size): void;
  onWheel?(event: WheelEvent): void;
}

/** A 2D canvas. It is repainted, in interface pixels, when a source changes, and at most once per display frame. */
export function Canvas({ sources, paint, onWheel, ref: outer, ...attributes }: CanvasProps): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useImperativeHandle(outer, () => ref.current as HTMLCanvasElement, []);
  useWheel(ref, onWheel);
  useEffect(() => {
    const canvas = ref.current;
    const context = canvas?.getContext('2d');
    if (!canvas || !context) return;
    const font = `11px ${getComputedStyle(canvas).fontFamily}`;
    let request = 0;
    const repaint = (): void => {
      request = 0;
      context.reset();
      context.scale(pixelRatio(), pixelRatio());
      context.font = font;
      context.textBaseline = 'middle';
      paint(context, { width: canvas.width / pixelRatio(), height: canvas.height / pixelRatio() });
    };
    const invalidate = (): void => {
      request ||= requestAnimationFrame(repaint);
    };
    const stops = [...sources, useLook, useScale].map((source) => source.subscribe(invalidate));
    stops.push(
      watchPixelSize(canvas, (size) => {
        Object.assign(canvas, size);
        cancelAnimationFrame(request);
        repaint();
      }),
    );
    // A crash of the GPU process empties 2D canvases too.
    canvas.addEventListener('contextrestored', invalidate);
    return () => {
      canvas.removeEventListener('contextrestored', invalidate);
      cancelAnimationFrame(request);
      for (const stop of stops) stop();
    };
  }, [paint, sources]);
  return <canvas ref={ref} {...attributes} />;
}

/** React's own wheel listeners are passive, and so cannot stop the page from scrolling or zooming. */
export function useWheel(ref: RefObject<HTMLElement | null>, listener?: (event: WheelEvent) => void): void {
  useEffect(() => {
    if (!listener) return;
    const element = ref.current;
    element?.addEventListener('wheel', listener, { passive: false });
    return () => element?.removeEventListener('wheel', listener);
  }, [ref, listener]);
}
