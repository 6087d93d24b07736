/** An episode as it is kept. */
export interface Exhibit<Episode> {
  readonly episode: Episode;
  /** Below 1 for one from before the first surprise, since the rules may have changed in between. */
  readonly weight: number;
}

export interface SavedEvidence<Episode> {
  readonly surprising: readonly Episode[];
  /** By what happened in them, so that rare sorts are not crowded out. */
  readonly calm: Readonly<Record<string, readonly Exhibit<Episode>[]>>;
}

const MOST = { surprising: 24, calmOfASort: 4 };
const EARLY_WEIGHT = 0.2;

/** The latest episodes that were surprising, and a sample of those that were not. */
export class Evidence<Episode> {
  private surprising: readonly Episode[];
  private calm: Record<string, readonly Exhibit<Episode>[]>;

  constructor(saved?: SavedEvidence<Episode>) {
    this.surprising = saved?.surprising ?? [];
    this.calm = { ...saved?.calm };
  }

  /** The newest surprise first, and the calm ones last. */
  get exhibits(): Exhibit<Episode>[] {
    return [
      ...this.surprising.toReversed().map((episode) => ({ episode, weight: 1 })),
      ...Object.values(this.calm).flat(),
    ];
  }

  addSurprising(episode: Episode): void {
    this.surprising = [...this.surprising, episode].slice(-MOST.surprising);
  }

  addCalm(episode: Episode, sort: string): void {
    const weight = this.surprising.length > 0 ? 1 : EARLY_WEIGHT;
    this.calm[sort] = [...(this.calm[sort] ?? []), { episode, weight }].slice(-MOST.calmOfASort);
  }

  /** Until there is a surprise, nothing is carried into the next game. */
  closeGame(): void {
    if (this.surprising.length === 0) this.calm = {};
  }

  save(): SavedEvidence<Episode> {
    return { surprising: this.surprising, calm: { ...this.calm } };
  }
}
