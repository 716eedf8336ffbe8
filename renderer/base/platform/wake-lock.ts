/** Prevents sleep by keeping the screen on, a browser's only way. The lock is lost while the page is hidden. */
export function createWakeLock(): (isNeeded: boolean) => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const request = (): void => {
    // A battery saver may refuse it.
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  return (isNeeded) => {
    void lock?.then((held) => held?.release());
    lock = undefined;
    if (!isNeeded) return document.removeEventListener('visibilitychange', request);
    document.addEventListener('visibilitychange', request);
    request();
  };
}
