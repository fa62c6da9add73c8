import { useEffect } from 'preact/hooks';

/** Keeps the screen lit, where the browser allows: a phone beside the dice goes untouched for minutes. */
export function useWakeLock(isWanted: boolean) {
  useEffect(() => {
    if (!isWanted || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go of the lock whenever the page is hidden.
    const take = () => {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => undefined);
    };
    take();
    document.addEventListener('visibilitychange', take);
    return () => {
      document.removeEventListener('visibilitychange', take);
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
