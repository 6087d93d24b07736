import { listInWords, spoken } from '../../../engine/base/text.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import { CAUSES } from '../../../sims/rover/actions.ts';
import type { RoverPicture } from '../../../sims/rover/observation.ts';
import { Theatre } from '../../stage/theatre.ts';
import type { WorldView } from '../view.ts';
import { CardArt } from './CardArt.tsx';
import { Controls } from './Controls.tsx';
import { Hud, tallyOf } from './Hud.tsx';
import { Insight } from './Insight.tsx';
import { RoverStage } from './stage.ts';
import './rover.css';

const inWords = (place: Point): string => `(${place.map((it) => it.toFixed(1)).join(', ')})`;

export const roverView: WorldView<RoverPicture> = {
  createStage: async (host, { act }) => new RoverStage(await Theatre.open(host), act),
  lingerSteps: 24,
  stride: 4,
  Hud,
  Controls,
  CardArt,
  Insight,
  loadEditor: async () => (await import('./editor/Editor.tsx')).Editor,
  causes: CAUSES,

  describe(picture) {
    const { rover, things } = picture;
    const open = things.flatMap(({ id, kind, at, isDone }) =>
      isDone ? [] : `${spoken(kind)} ${id} at ${inWords(at)}`,
    );
    return `A desert with ${listInWords(open) || 'nothing on it'}. The rover is at ${inWords(rover.at)}, heading ${Math.round(rover.heading)} degrees from east. ${tallyOf(picture)}.`;
  },
};
