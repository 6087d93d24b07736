/** Replays the link after the `#` on the main thread and in a worker, to show that this browser gets the same bits. */
import { wrap } from 'comlink';
import { messageOf } from '../engine/base/errors.ts';
import { Registry } from '../engine/world/registry.ts';
import { CATALOG } from '../sims/catalog.ts';
import { SandboxHost } from './worker/sandbox-host.ts';
import './styles/tokens.css';
import './styles/base.css';

const worker = new Worker(new URL('./worker/sandbox.worker.ts', import.meta.url), {
  type: 'module',
});
const hosts = { page: new SandboxHost(new Registry(CATALOG)), worker: wrap<SandboxHost>(worker) };

const verdicts = Object.entries(hosts).map(async ([name, host]) => {
  const { hash, text } = await (async () => host.verify(await host.read(location.hash)))().then(
    ({ hash }) => ({ hash, text: `it replays exactly, to the hash ${hash}.` }),
    (error: unknown) => ({ hash: 'differs', text: messageOf(error) }),
  );
  document.documentElement.dataset[name] = hash;
  return `In the ${name}: ${text}`;
});

void Promise.all(verdicts).then((lines) =>
  document.querySelector('p')?.replaceChildren(lines.join(' ')),
);
