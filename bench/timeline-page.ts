/** Milliseconds of script for one input: its own handler, React's renders after it, and the next frame's painting. */
export interface Cost {
  readonly handler: number;
  readonly panels: number;
  readonly paint: number;
}

export interface Probe {
  press(key: string, modifiers?: KeyboardEventInit): Promise<Cost>;
  /** A turn of the wheel that scrolls time. */
  scroll(pixels: number): Promise<Cost>;
  copy(bytes: number): number;
}

/** Runs in the page before the editor does, so it uses nothing from outside itself. */
export function installProbe(): void {
  const requestFrame = requestAnimationFrame.bind(window);
  let painting = 0;
  window.requestAnimationFrame = (callback) =>
    requestFrame((time) => {
      const start = performance.now();
      callback(time);
      painting += performance.now() - start;
    });
  const measure = async (target: EventTarget | null, event: Event): Promise<Cost> => {
    await new Promise((done) => requestFrame(() => setTimeout(done)));
    painting = 0;
    const start = performance.now();
    target?.dispatchEvent(event);
    const handled = performance.now();
    // React renders what a store has changed in a microtask.
    await Promise.resolve();
    const rendered = performance.now();
    await new Promise(requestFrame);
    return { handler: handled - start, panels: rendered - handled, paint: painting };
  };
  const bubbling = { bubbles: true, cancelable: true };
  const probe: Probe = {
    press: (key, modifiers) => measure(document.body, new KeyboardEvent('keydown', { key, ...bubbling, ...modifiers })),
    scroll: (deltaX) => measure(document.querySelector('.ruler'), new WheelEvent('wheel', { deltaX, ...bubbling })),
    copy(bytes) {
      const data = new Uint8Array(bytes).fill(1);
      const start = performance.now();
      data.slice();
      return performance.now() - start;
    },
  };
  Object.assign(window, { probe });
}
