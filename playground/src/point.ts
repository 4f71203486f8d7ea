export interface Point {
  x: number;
  y: number;
}

export const ZERO: Point = { x: 0, y: 0 };

export const add = (a: Point, b: Point, scale = 1): Point => ({ x: a.x + b.x * scale, y: a.y + b.y * scale });
export const subtract = (a: Point, b: Point): Point => add(a, b, -1);
export const length = (a: Point) => Math.hypot(a.x, a.y);
export const distance = (a: Point, b: Point) => length(subtract(a, b));
export const angleOf = (a: Point) => Math.atan2(a.y, a.x);
export const polar = (angle: number, size: number): Point => ({ x: size * Math.cos(angle), y: size * Math.sin(angle) });
export const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);
export const limit = (a: Point, most: number): Point => (length(a) > most ? polar(angleOf(a), most) : a);
export const degrees = (angle: number) => (angle * 180) / Math.PI;

/** A fixed number from 0 to 1, which looks random, for each cell of a grid. */
export const scatter = (column: number, row: number) =>
  Math.abs(Math.sin(column * 12.9898 + row * 78.233) * 43758.5453) % 1;

export function distanceToSegment(point: Point, from: Point, to: Point): number {
  const [along, offset] = [subtract(to, from), subtract(point, from)];
  const share = (offset.x * along.x + offset.y * along.y) / (length(along) ** 2 || 1);
  return distance(point, add(from, along, clamp(share, 0, 1)));
}
