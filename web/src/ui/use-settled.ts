import { useEffect, useState } from 'preact/hooks';

/** Follows `value` once it has stopped changing, so that typing does not start a solve at every key. */
export function useSettled<Value extends string | number | undefined>(value: Value): Value {
  const pause = 350;
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), pause);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
