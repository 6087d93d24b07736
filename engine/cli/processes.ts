import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';

const IS_WINDOWS = process.platform === 'win32';

/**
 * Starts a shell command in a process group of its own, so that what the shell starts can be ended
 * with it. Each `{name}` of `values` reaches it through the environment, and so stays one word.
 */
export function startCommand(
  template: string,
  values: Readonly<Record<string, string>> = {},
): ChildProcessWithoutNullStreams {
  const env = { ...process.env };
  let command = template;
  for (const [name, value] of Object.entries(values)) {
    const variable = `CURVEBALL_${name.toUpperCase()}`;
    env[variable] = value;
    const word = IS_WINDOWS ? `"%${variable}%"` : `"$${variable}"`;
    command = command.replace(new RegExp(`(["']?)\\{${name}\\}\\1`, 'g'), () => word);
  }
  return spawn(command, { shell: true, detached: !IS_WINDOWS, env });
}

export function endCommand({ pid }: { pid?: number }, signal: NodeJS.Signals = 'SIGKILL'): void {
  if (pid === undefined) return;
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, signal);
  } catch {
    // The whole group has gone by itself.
  }
}
