import { listInWords, spoken } from '../../../engine/base/text.ts';
import { CAUSES } from '../../../sims/arena/actions.ts';
import { bearing, distance, nearest, signed, type Spot } from '../../../sims/arena/geometry.ts';
import type { ArenaObservation } from '../../../sims/arena/observation.ts';
import { Theatre } from '../../stage/theatre.ts';
import type { WorldView } from '../view.ts';
import { CardArt } from './CardArt.tsx';
import { Controls } from './Controls.tsx';
import { Hud, tallyOf } from './Hud.tsx';
import { ArenaStage } from './stage.ts';

export const arenaView: WorldView<ArenaObservation> = {
  createStage: async (host, { act }) => new ArenaStage(await Theatre.open(host), act),
  lingerSteps: 16,
  isSquare: true,
  Hud,
  Controls,
  CardArt,
  causes: CAUSES,

  describe(observation) {
    const { player, enemies, things } = observation;
    const where = (spot: Spot): string => {
      const off = Math.round(signed(bearing(player, spot) - player.angle));
      return `${Math.round(distance(player, spot))} away, ${off === 0 ? 'straight ahead' : `${Math.abs(off)} degrees to the ${off > 0 ? 'left' : 'right'}`}`;
    };
    const thing = nearest(player, things);
    const near = thing ? ` The nearest thing is the ${spoken(thing.kind)}, ${where(thing)}.` : '';
    return `An arena seen from above. Enemies: ${listInWords(enemies.map(where)) || 'none'}.${near} ${tallyOf(observation)}.`;
  },
};
