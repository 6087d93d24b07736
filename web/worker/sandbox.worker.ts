import { expose } from 'comlink';
import { Registry } from '../../engine/world/registry.ts';
import { CATALOG } from '../../sims/catalog.ts';
import { SandboxHost } from './sandbox-host.ts';

// No top-level await may come before this, or the first message is lost.
expose(new SandboxHost(new Registry(CATALOG)));
