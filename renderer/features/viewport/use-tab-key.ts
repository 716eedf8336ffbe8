import { type RefObject, useEffect } from 'react';
import { runCommand } from '../../commands/registry.ts';

/**
 * After a press in the viewport, Tab goes to the next model, as in MMD. Shift+Tab, Escape or a press elsewhere restores
 * normal Tab navigation, so someone who uses only the keyboard never loses it.
 */
export function useTabKey(area: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let pressed = false;
    const onPress = ({ target }: PointerEvent): void => {
      pressed = target instanceof Node && Boolean(area.current?.contains(target));
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === 'Escape' || (event.key === 'Tab' && event.shiftKey)) pressed = false;
      const plain = !event.ctrlKey && !event.altKey && !event.metaKey;
      if (event.key !== 'Tab' || !plain || !pressed || event.target !== document.body) return;
      event.preventDefault();
      if (!area.current?.matches(':active')) runCommand('actor.next');
    };
    addEventListener('pointerdown', onPress, options);
    addEventListener('keydown', onKey, options);
    return () => listening.abort();
  }, [area]);
}
