import { expose } from 'comlink';
import { Registry } from '../../engine/world/registry.ts';
import { CATALOG } from '../../sims/catalog.ts';
import { LabHost } from './lab-host.ts';

expose(new LabHost(new Registry(CATALOG)));
