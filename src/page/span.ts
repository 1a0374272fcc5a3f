/** One axis of a scroll container, in viewport pixels. */
export interface Scroller {
  start: number;
  size: number;
  scrolled: number;
  scrollSize: number;
  /** Its content grows toward the start, as in right-to-left text. */
  backward: boolean;
}

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

/** One axis of a box as it passes outward through the containers around it. */
export class Span {
  lost = 0;
  /** How far the scrollers that it has passed can still move it, each way. */
  private back = 0;
  private forward = 0;

  constructor(
    private start: number,
    private end: number,
  ) {}

  isWithin(from: number, to: number): boolean {
    return this.start >= from && this.end <= to;
  }

  /** Returns whether anything was cut off. */
  cut(from: number, to: number): boolean {
    this.moveBy(clamp(this.distanceTo(from, to), -this.back, this.forward));
    const kept = Math.max(0, Math.min(this.end, to) - Math.max(this.start, from));
    const lost = this.end - this.start - kept;
    this.lost += lost;
    this.start = Math.max(this.start, from);
    this.end = this.start + kept;
    this.stayWithin(from, to);
    return lost > 1;
  }

  /** Scrolled away is not clipped: only what lies outside the scrollable area is lost. */
  scroll({ start, size, scrolled, scrollSize, backward }: Scroller): boolean {
    const range = Math.max(0, scrollSize - size);
    const passed = scrolled + (backward ? range : 0);
    const wasCut = this.cut(start - passed, start - passed + size + range);
    this.back += range - passed;
    this.forward += passed;
    this.bringInto(start, start + size);
    return wasCut;
  }

  bringInto(from: number, to: number): void {
    this.end = Math.min(this.end, this.start + to - from);
    this.moveBy(this.distanceTo(from, to));
    this.stayWithin(from, to);
  }

  private distanceTo(from: number, to: number): number {
    return clamp(this.start, from, Math.max(from, to - (this.end - this.start))) - this.start;
  }

  private moveBy(distance: number): void {
    this.start += distance;
    this.end += distance;
    this.back += distance;
    this.forward -= distance;
  }

  private stayWithin(from: number, to: number): void {
    this.back = Math.max(0, Math.min(this.back, this.start - from));
    this.forward = Math.max(0, Math.min(this.forward, to - this.end));
  }
}
