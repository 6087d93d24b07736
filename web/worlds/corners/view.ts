import { counted, listInWords, shortNumber } from '../../../engine/base/text.ts';
import { CAUSES } from '../../../sims/corners/actions.ts';
import { SIZE } from '../../../sims/corners/geometry.ts';
import type { CornersPicture } from '../../../sims/corners/observation.ts';
import { Theatre } from '../../stage/theatre.ts';
import type { WorldView } from '../view.ts';
import { CardArt } from './CardArt.tsx';
import { Controls } from './Controls.tsx';
import { Dials } from './Dials.tsx';
import { Hud } from './Hud.tsx';
import { CornersStage } from './stage.ts';
import './corners.css';

export const cornersView: WorldView<CornersPicture> = {
  createStage: async (host, { act }) => new CornersStage(await Theatre.open(host), act),
  lingerSteps: 60,
  stride: 16,
  Hud,
  Controls,
  CardArt,
  Dials,
  causes: CAUSES,

  describe({ at, rewards, walls, reward }) {
    const coins = listInWords(rewards.map((it) => `(${it.at.join(', ')})`)) || 'no cell';
    const walled = walls.length > 0 ? ` and a wall over ${counted(walls.length, 'cell')}` : '';
    return `A grid of ${SIZE} by ${SIZE}, with coins on ${coins}${walled}. The player stands at (${at.join(', ')}), and the last move paid ${shortNumber(reward)}.`;
  },
};
