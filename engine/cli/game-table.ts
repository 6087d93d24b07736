import { scoreText } from '../base/text.ts';
import type { GameSummary } from '../runs/run.ts';
import { table } from './output.ts';

export function gameTable(games: readonly GameSummary[]): string[] {
  const result = ({ won, forfeit }: GameSummary): string => {
    if (won === null) return 'unfinished';
    if (forfeit !== undefined) return 'forfeit';
    return won ? 'won' : 'lost';
  };
  return table([
    ['game', 'rules', 'result', 'score', 'steps', 'report'],
    ...games.map((game, index) => [
      String(index),
      game.novel ? 'novel' : 'normal',
      result(game),
      game.score === null ? '-' : scoreText(game.score),
      String(game.steps),
      game.reported ? game.explanation || 'novelty' : '',
    ]),
  ]);
}
