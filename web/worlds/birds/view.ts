import { counted, listInWords } from '../../../engine/base/text.ts';
import { CAUSES } from '../../../sims/birds/actions.ts';
import type { BirdsPicture } from '../../../sims/birds/picture.ts';
import { Theatre } from '../../stage/theatre.ts';
import type { WorldView } from '../view.ts';
import { CardArt } from './CardArt.tsx';
import { Controls } from './Controls.tsx';
import { Hud } from './Hud.tsx';
import { BirdsStage } from './stage.ts';
import './birds.css';

const MOST_DESCRIBED = 6;

export const birdsView: WorldView<BirdsPicture> = {
  createStage: async (host, player) => new BirdsStage(await Theatre.open(host), player),
  lingerSteps: 0,
  Hud,
  Controls,
  CardArt,
  loadEditor: async () => (await import('./editor/Editor.tsx')).Editor,
  causes: CAUSES,

  describe({ figures, birds, sling, reel }) {
    const from = (x: number, y: number): string =>
      `${Math.abs(x - sling[0]).toFixed(1)} to the ${x < sling[0] ? 'left' : 'right'} and ${Math.abs(y - sling[1]).toFixed(1)} ${y < sling[1] ? 'down' : 'up'}`;
    const pigs = figures.filter(({ look }) => look.section === 'pigs');
    const blocks = figures.filter(({ look }) => look.section === 'materials');
    const hit = reel?.happenings.find(({ type }) => type === 'impact');
    return [
      `A slingshot with ${counted(birds.length, 'bird')}, ${counted(blocks.length, 'block')} and ${counted(pigs.length, 'pig')}.`,
      pigs.length > 0 &&
        `From the slingshot, the pigs are at ${listInWords(pigs.slice(0, MOST_DESCRIBED).map(({ x, y }) => from(x, y)))}.`,
      hit && `The last bird first struck at ${from(...hit.at)}.`,
    ]
      .filter(Boolean)
      .join(' ');
  },
};
