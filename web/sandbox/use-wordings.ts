import { useEffect, useState } from 'preact/hooks';
import type { JsonObject } from '../../engine/base/json.ts';
import type { Wording } from '../worker/messages.ts';
import type { Controller } from './controller.ts';

/** These patches of the present run's world in words. Empty until the worker has answered. */
export function useWordings(
  { connection, history }: Controller,
  patches: readonly JsonObject[],
): readonly Wording[] {
  const [scenario, key] = [history.value?.setting.scenario, JSON.stringify(patches)];
  const [answer, setAnswer] = useState<{ key: string; wordings: Wording[] } | undefined>(undefined);
  useEffect(() => {
    if (scenario)
      connection
        .ask((host) => host.sentences(scenario, patches))
        .then(
          (wordings) => setAnswer({ key, wordings }),
          () => undefined,
        );
  }, [connection, scenario, key]);
  return answer?.key === key ? answer.wordings : [];
}
