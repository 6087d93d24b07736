import { useEffect, useState } from 'preact/hooks';
import { sentenceOf } from '../../../engine/base/errors.ts';

/** Runs `work` once. It may show results as they come, and should end when `show` returns false. */
export function useResult<Result>(work: (show: (result: Result) => boolean) => Promise<unknown>): {
  result?: Result;
  problem?: string;
} {
  const [state, setState] = useState<{ result?: Result; problem?: string }>({});
  useEffect(() => {
    let isWanted = true;
    work((result) => (setState({ result }), isWanted)).catch((error: unknown) =>
      setState({ problem: sentenceOf(error) }),
    );
    return () => void (isWanted = false);
  }, []);
  return state;
}
