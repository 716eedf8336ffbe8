import { type RefObject, useEffect } from 'react';
import { create } from 'zustand';
import { useRoom } from '../ui/appearance.ts';

/** How many rows stand between the ruler and the keys. Each row decides for itself whether it shows. */
const useTimeRows = create(() => 0);

/** With more rows than this, the time panel takes more room, and a window that is not tall makes them thinner. */
const FEW_ROWS = 5;

export const useHasManyRows = (): boolean => useTimeRows((count) => count > FEW_ROWS);

export function useIsCrowded(): boolean {
  const [hasMany, isTall] = [useHasManyRows(), useRoom((room) => room.isTall)];
  return hasMany && !isTall;
}

export function useCountedRows(panel: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = panel.current;
    if (!element) return;
    const count = (): void =>
      useTimeRows.setState(element.querySelectorAll('.time-strip:not(.ruler-strip, .overview-strip)').length);
    const observer = new MutationObserver(count);
    observer.observe(element, { childList: true });
    count();
    return () => observer.disconnect();
  }, [panel]);
}
