import { computed, signal } from '@preact/signals';
import type { JsonObject } from '../../../../engine/base/json.ts';
import { clamp } from '../../../../engine/base/numbers.ts';
import { conform } from '../../../../engine/base/schema.ts';
import { counted } from '../../../../engine/base/text.ts';
import type { Novelty } from '../../../../engine/rules/novelty.ts';
import { mergePatch } from '../../../../engine/rules/patch.ts';
import { MAX_PIECES, type Level, type Piece } from '../../../../sims/birds/level.ts';
import type { Profile } from '../../../../sims/birds/presets.ts';
import { profileRules } from '../../../../sims/birds/profiles.ts';
import { birdsSchema } from '../../../../sims/birds/rulebook.ts';
import { Drafts } from '../../../editor/drafts.ts';
import { Undoable } from '../../../editor/undoable.ts';
import { snapped } from './snapping.ts';

export interface Design {
  readonly level: Level;
  readonly preset: Profile;
  /** The hidden patch of an imported file. */
  readonly novelty?: Novelty;
  /** The camera and the score of an imported file. */
  readonly extras?: JsonObject;
}

/** A level under edit. */
export class Draft extends Undoable<Design> {
  readonly selected = signal<number | undefined>(undefined);
  readonly isSnapping = signal(true);
  private readonly preset = computed(() => this.design.value.preset);
  private readonly novelty = computed(() => this.design.value.novelty);
  readonly rules = computed(() =>
    conform(
      birdsSchema,
      mergePatch(profileRules(this.preset.value), this.novelty.value?.rules ?? {}),
    ),
  );

  get level(): Level {
    return this.design.value.level;
  }

  get piece(): Piece | undefined {
    return this.level.pieces[this.selected.value ?? -1];
  }

  edit(changes: Partial<Level>, isMore = false): void {
    this.change({ ...this.design.value, level: { ...this.level, ...changes } }, isMore);
  }

  add(piece: Piece): void {
    const { pieces } = this.level;
    if (pieces.length >= MAX_PIECES) return;
    this.edit({ pieces: [...pieces, this.placed(piece)] });
    this.selected.value = pieces.length;
  }

  /** Changes the selected piece. */
  adjust(changes: Partial<Piece>, isMore = false): void {
    const [{ piece }, index] = [this, this.selected.value];
    if (piece && index !== undefined)
      this.edit(
        { pieces: this.level.pieces.with(index, this.placed({ ...piece, ...changes }, index)) },
        isMore,
      );
  }

  turn(degrees: number): void {
    this.adjust({ angle: ((this.piece?.angle ?? 0) + degrees) % 360 });
  }

  remove(): void {
    if (this.piece) this.edit({ pieces: this.level.pieces.filter((it) => it !== this.piece) });
    this.selected.value = undefined;
  }

  protected override onTravel(): void {
    this.selected.value = undefined;
  }

  private placed(piece: Piece, index?: number): Piece {
    const { halfWidth } = this.level;
    const inside = {
      ...piece,
      x: clamp(piece.x, -halfWidth, halfWidth),
      y: clamp(piece.y, -5, 30),
    };
    return this.isSnapping.value ? snapped(this.rules.value, this.level, inside, index) : inside;
  }
}

export const drafts = new Drafts(
  (design: Design) => new Draft(design),
  ({ level }) => ({ kind: 'level', title: `A level of ${counted(level.pieces.length, 'piece')}` }),
);
