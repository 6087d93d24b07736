import type { JSX } from 'preact';
import { Icon } from '../shell/Icon.tsx';
import type { Played } from './figures.ts';

export function describeGame({ novel, won, reported }: Played, index: number): string {
  return `Game ${index + 1}: ${novel ? 'changed' : 'normal'} rules, ${won ? 'won' : 'lost'}${reported ? ', change reported' : ''}.`;
}

export function GameMark({ novel, won, reported }: Played): JSX.Element {
  return (
    <span class={novel ? 'game-mark novel' : 'game-mark'}>
      <span>{reported && <Icon name="flag" />}</span>
      <Icon name={won ? 'check' : 'close'} />
    </span>
  );
}

export function GameStrip({ games }: { games: readonly Played[] }): JSX.Element {
  return (
    <span class="game-strip" role="img" aria-label={games.map(describeGame).join(' ')}>
      {games.map((game, index) => (
        <GameMark key={index} {...game} />
      ))}
    </span>
  );
}

export function StripLegend(): JSX.Element {
  return (
    <p class="muted strip-legend">
      <Icon name="check" /> won <Icon name="close" /> lost <Icon name="flag" /> reported a change.
      Games under changed rules are underlined.
    </p>
  );
}
