import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { onThemeChange, token } from '../shell/theme.ts';

export interface GameScore {
  readonly novel: boolean;
  readonly score: number;
  /** Whether a person took any of its actions. */
  readonly byHand: boolean;
  /** Null until the baseline has played the same game. */
  readonly baseline: number | null;
}

const FEWEST_GAMES_SHOWN = 8;
const compact = new Intl.NumberFormat('en', { notation: 'compact' });

export class ScoreChart {
  private readonly plot: uPlot;
  private readonly resizing: ResizeObserver;
  private readonly stopWatchingTheme: () => void;
  private scores: readonly GameScore[] = [];

  constructor(host: HTMLElement) {
    const size = (): { width: number; height: number } => ({
      width: host.clientWidth,
      height: host.clientHeight,
    });
    const colour = (name: string) => (): string => token(name);
    const axis = {
      stroke: colour('muted'),
      font: `11px ${token('font')}`,
      ticks: { show: false },
      gap: 2,
    };
    const line = (name: string, width: number, dash?: number[]): uPlot.Series => ({
      stroke: colour(name),
      width,
      dash,
      points: { show: () => this.scores.length <= 40, size: 3 * width, fill: colour(name) },
    });
    this.plot = new uPlot(
      {
        ...size(),
        padding: [8, 8, 0, 0],
        legend: { show: false },
        cursor: { show: false },
        scales: {
          x: {
            time: false,
            range: () => [0.5, Math.max(FEWEST_GAMES_SHOWN, this.scores.length) + 0.5],
          },
          y: { range: (_plot, _low, high) => [0, high > 0 ? high * 1.1 : 1] },
        },
        axes: [
          {
            ...axis,
            size: 18,
            grid: { show: false },
            incrs: [1, 2, 5, 10, 20, 50, 100, 500, 1000, 5000],
            space: 28,
          },
          {
            ...axis,
            size: 40,
            space: 22,
            grid: { stroke: colour('line'), width: 1 },
            values: (_plot, ticks) => ticks.map((it) => compact.format(it)),
          },
        ],
        series: [{}, line('muted', 2, [5, 4]), line('primary', 2.5)],
        hooks: { drawClear: [(plot) => this.shadeNovelGames(plot)] },
      },
      [[], [], []],
      host,
    );
    this.resizing = new ResizeObserver(() => this.plot.setSize(size()));
    this.resizing.observe(host);
    this.stopWatchingTheme = onThemeChange(() => this.plot.redraw());
  }

  show(scores: readonly GameScore[]): void {
    this.scores = scores;
    this.plot.setData([
      scores.map((_score, game) => game + 1),
      scores.map(({ baseline }) => baseline),
      scores.map(({ score }) => score),
    ]);
  }

  destroy(): void {
    this.resizing.disconnect();
    this.stopWatchingTheme();
    this.plot.destroy();
  }

  private shadeNovelGames(plot: uPlot): void {
    const onset = this.scores.findIndex(({ novel }) => novel);
    if (onset < 0) return;
    const [left = 0, right = 0] = [onset, this.scores.length].map((game) =>
      plot.valToPos(game + 0.5, 'x', true),
    );
    plot.ctx.save();
    plot.ctx.fillStyle = token('novelty-soft');
    plot.ctx.fillRect(left, plot.bbox.top, right - left, plot.bbox.height);
    plot.ctx.restore();
  }
}
