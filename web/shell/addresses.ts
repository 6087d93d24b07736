/** The fragments that name a view. Any other belongs to the Sandbox. */
export const SANDBOX = '#sandbox';
export const LAB = '#lab';
export const PLANNER = '#planner';
/** The Planner, opened on what the Sandbox's agent is planning with. */
export const AGENT_MODEL = '#planner-agent';

export function viewAt(address: string): string {
  if (address === LAB) return LAB;
  return address === PLANNER || address === AGENT_MODEL || /^#task/i.test(address)
    ? PLANNER
    : SANDBOX;
}
