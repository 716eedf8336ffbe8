export const TAKES_TEXT = 'input:not([type="checkbox"], [type="radio"], [type="range"], [type="color"]), textarea';
const STOPS = ':is(button, input, select, [tabindex]):not(:disabled, [tabindex="-1"])';
/** The panels that F6 cycles through. `data-stop` marks the control in each that gets the focus. */
const PANELS =
  '.pane:not(:has(.split, .time-panel)), .side-tabs, .transport, .music-strip, .singer-strip, .face-strip, .shot-strip, .time-body';

let byKeyboard = false;
/** The element in the panels that the user last focused or pressed. */
let place: HTMLElement | undefined;

/** Whether the keyboard moved the focus last. A clicked control leaves Enter, Space and arrows to the shortcuts. */
export const isFocusedByKeyboard = (): boolean => byKeyboard;

function moveFocus(to: HTMLElement | null | undefined): void {
  byKeyboard = true;
  to?.focus({ focusVisible: true } as FocusOptions);
}

function stopOf(panel: Element): HTMLElement | undefined {
  const stops = Array.from(panel.querySelectorAll<HTMLElement>(STOPS)).filter((stop) =>
    stop.checkVisibility({ visibilityProperty: true }),
  );
  const first = (selector: string): HTMLElement | undefined => stops.find((stop) => stop.matches(selector));
  return first('[data-stop]') ?? first('[aria-current="true"]') ?? stops[0];
}

export function focusPanel(by: 1 | -1): void {
  const panels = Array.from(document.querySelectorAll(PANELS)).filter(stopOf);
  const at = panels.findIndex((panel) => panel.contains(place ?? null));
  const next = panels.at((at < 0 && by < 0 ? -1 : at + by) % panels.length);
  moveFocus(next && stopOf(next));
}

export function focusMenus(): void {
  moveFocus(document.querySelector<HTMLElement>('[role="menubar"] button'));
}

/** Tracks the focus, and restores it when a menu or a dialog closes. */
export function watchFocus(): void {
  const remember = ({ target }: Event): void => {
    if (target instanceof HTMLElement && target.closest('.app-body')) place = target;
  };
  const options = { capture: true };
  addEventListener('focusin', remember, options);
  addEventListener(
    'keydown',
    ({ key }) => {
      byKeyboard ||= key === 'Tab';
    },
    options,
  );
  addEventListener(
    'pointerdown',
    (press) => {
      byKeyboard = false;
      remember(press);
    },
    options,
  );
  new MutationObserver(() => {
    const isLost =
      document.activeElement === document.body && !document.querySelector('[role="dialog"], [role="menu"]');
    // Do not refocus a text field that was left with Enter: it would block the shortcuts again.
    if (byKeyboard && isLost && !place?.matches(TAKES_TEXT)) place?.focus();
  }).observe(document.body, { childList: true });
}
