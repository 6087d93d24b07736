import { listInWords } from '../../../engine/base/text.ts';
import { CAUSES } from '../../../sims/board/actions.ts';
import type { BoardPicture } from '../../../sims/board/observation.ts';
import { titleOf } from '../../../sims/board/wording.ts';
import { Theatre } from '../../stage/theatre.ts';
import type { WorldView } from '../view.ts';
import { CardArt } from './CardArt.tsx';
import { Controls } from './Controls.tsx';
import { Hud, tallyOf } from './Hud.tsx';
import { Ring } from './ring.ts';
import { BoardStage } from './stage.ts';
import { questionOf } from './words.ts';

export const boardView: WorldView<BoardPicture> = {
  createStage: async (host) => new BoardStage(await Theatre.open(host)),
  lingerSteps: 2,
  Hud,
  Controls,
  CardArt,
  causes: CAUSES,

  describe(picture) {
    const { squares, owners, at, you } = picture;
    const here = squares[new Ring(squares).track[at[you] ?? 0] ?? 0];
    const deeds = squares
      .filter((_, index) => owners[index] === you)
      .map(({ name }) => titleOf(name));
    return `A board of ${squares.length} squares. The player stands on ${titleOf(here?.name)} and owns ${listInWords(deeds) || 'nothing'}. ${tallyOf(picture)}. ${questionOf(picture)}`;
  },
};
