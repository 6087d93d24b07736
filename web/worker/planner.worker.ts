import { expose } from 'comlink';
import { PlannerHost } from './planner-host.ts';

expose(new PlannerHost());
