import { listInWords } from '../../../engine/base/text.ts';
import { CAUSES } from '../../../sims/craft/actions.ts';
import { samePoint } from '../../../sims/craft/geometry.ts';
import { thingsIn, type CraftObservation } from '../../../sims/craft/observation.ts';
import { roomAt } from '../../../sims/craft/rooms.ts';
import { amountOf, amountsInWords, spoken } from '../../../sims/craft/wording.ts';
import { Theatre } from '../../stage/theatre.ts';
import type { WorldView } from '../view.ts';
import { CardArt } from './CardArt.tsx';
import { Controls } from './Controls.tsx';
import { Hud } from './Hud.tsx';
import { frontOf } from './input.ts';
import { CraftStage } from './stage.ts';
import './craft.css';

export const craftView: WorldView<CraftObservation> = {
  createStage: async (host, { act }) => new CraftStage(await Theatre.open(host), act),
  lingerSteps: 3,
  orders: ['make 4 sticks', 'break the north tree', 'help'],
  Hud,
  Controls,
  CardArt,
  causes: CAUSES,

  describe(observation) {
    const { player, inventory, rooms } = observation;
    const things = thingsIn(observation);
    const counts = [...new Set(things.map(({ kind }) => kind))].map((kind) =>
      amountOf(kind, things.filter((thing) => thing.kind === kind).length),
    );
    const ahead = things.find(({ at }) => samePoint(at, frontOf(observation)));
    const facing = `facing ${player.facing}${ahead ? `, at the ${spoken(ahead.kind)}` : ''}`;
    return `${roomAt(player.at, rooms) === 0 ? 'A meadow' : 'A side room'} with ${listInWords(counts) || 'nothing on it'}. The player stands at (${player.at.join(', ')}), ${facing}, and holds ${amountsInWords(inventory)}.`;
  },
};
