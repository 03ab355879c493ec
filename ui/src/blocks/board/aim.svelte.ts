// Turns presses, hovering and keys into the group that is lit, and the block to break.
import type { Block, BlocksBoard, BlocksCell, BlocksTarget } from "../../bindings/blocks";

export interface Host {
  board(): BlocksBoard;
  /** Whether the board takes input now. */
  live(): boolean;
  tapTwice(): boolean;
  /** A group has been lit by a press or a key. */
  touched(target: BlocksTarget): void;
  /** A block that can't be broken has been tapped. */
  missed(block: Block): void;
  hit(block: Block, target: BlocksTarget): void;
}

interface Press {
  pointer: number;
  /** The id of the block pressed. */
  id: number;
  x: number;
  y: number;
  /** Whether the pointer has slid off its group. */
  off: boolean;
}

/** A finger that has moved less than this many pixels is still on its block, even if that fell. */
const SLOP = 10;

export class Aim {
  /** The keyboard's place. It lights its group only while the keyboard is in use. */
  cursor = $state.raw<BlocksCell>({ x: 0, y: 0 });
  keyed = $state(false);
  #press = $state.raw<Press | null>(null);
  #hovered = $state<number>();
  #selected = $state<number>();

  /** The blocks that the next tap would break, where a first only selects. */
  #armed = $derived.by(() =>
    this.#selected === undefined
      ? []
      : this.host.board().blocks.filter((block) => this.isSelected(block)),
  );

  constructor(private host: Host) {}

  /** The block whose group is lit. */
  get block(): Block | undefined {
    if (!this.host.live()) return undefined;
    if (this.#press) return this.#press.off ? undefined : this.#find(this.#press.id);
    if (this.keyed) return this.at(this.cursor);
    return this.#find(this.#selected ?? this.#hovered);
  }

  /** Whether the next tap on `block` breaks it, where a first only selects. */
  isSelected(block: Block): boolean {
    return block.target !== null && this.#find(this.#selected)?.target === block.target;
  }

  /** Whether a tap on `cell` would do no more than select, so that a second may follow at once. */
  onlySelects({ x, y }: BlocksCell): boolean {
    return this.host.tapTwice() && !this.#armed.some((block) => block.x === x && block.y === y);
  }

  targetOf(block: Block | undefined): BlocksTarget | undefined {
    return this.host.board().targets[block?.target ?? -1];
  }

  at({ x, y }: BlocksCell): Block | undefined {
    return this.host.board().blocks.find((block) => block.x === x && block.y === y);
  }

  down(event: PointerEvent, under: Block | undefined): void {
    // A finger that was down already is only resting.
    this.cancel();
    this.keyed = false;
    if (!under) this.#selected = undefined;
    if (!under || !this.host.live()) return;
    const { pointerId: pointer, clientX: x, clientY: y } = event;
    this.#press = { pointer, id: under.id, x, y, off: false };
    const target = this.targetOf(under);
    if (target) this.host.touched(target);
  }

  move(event: PointerEvent, under: Block | undefined): void {
    if (event.pointerType === "mouse") this.hover(under);
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    const near = Math.hypot(event.clientX - press.x, event.clientY - press.y) < SLOP;
    const within =
      !!under && under.target !== null && under.target === this.#find(press.id)?.target;
    const off = !near && !within;
    if (off !== press.off) this.#press = { ...press, off };
  }

  up(event: PointerEvent, under: Block | undefined): void {
    this.move(event, under);
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    this.#press = null;
    if (!press.off) this.activate(this.#find(press.id));
  }

  cancel(): void {
    this.#press = null;
  }

  hover(under: Block | undefined): void {
    if (under && under.id !== this.#hovered) this.keyed = false;
    this.#hovered = under?.id;
  }

  /** The board has changed, so a selection may now be another group. */
  deselect(): void {
    this.#selected = undefined;
  }

  step(right: number, up: number): void {
    const { width, height } = this.host.board();
    const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
    this.cursor = {
      x: within(this.cursor.x + right, width),
      y: within(this.cursor.y + up, height),
    };
    this.keyed = true;
  }

  activate(block: Block | undefined): void {
    if (!block || !this.host.live()) return;
    const target = this.targetOf(block);
    const selects = this.host.tapTwice() && !this.isSelected(block);
    this.#selected = target && selects ? block.id : undefined;
    if (!target) this.host.missed(block);
    else if (!selects) this.host.hit(block, target);
  }

  #find(id: number | undefined): Block | undefined {
    return this.host.board().blocks.find((block) => block.id === id);
  }
}
