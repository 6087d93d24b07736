import { CAUSES } from '../../../sims/domain/actions.ts';
import type { DomainPicture } from '../../../sims/domain/observation.ts';
import { Theatre } from '../../stage/theatre.ts';
import type { WorldView } from '../view.ts';
import { CardArt } from './CardArt.tsx';
import { Controls } from './Controls.tsx';
import { Hud } from './Hud.tsx';
import { sheetsOf } from './sheets.ts';
import { DomainStage } from './stage.ts';
import './domain.css';

export const domainView: WorldView<DomainPicture> = {
  createStage: async (host) => new DomainStage(await Theatre.open(host)),
  lingerSteps: 3,
  Hud,
  Controls,
  CardArt,
  causes: CAUSES,
  describe: (picture) =>
    sheetsOf(picture)
      .flatMap(({ title, lines }) => (lines.length > 0 ? `${title}: ${lines.join('; ')}.` : []))
      .join(' '),
};
