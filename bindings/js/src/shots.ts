// What every call that aims takes and gives.
import { checkOut } from "./engine-objects.js";
import { QUERY, SHOT } from "./layout.g.js";
import { aimed } from "./status.js";
import { getShot, passGun, putTarget } from "./structs.g.js";
import type { Out, Query, Shot } from "./types.js";
import { getInt } from "./values.js";

export function passQuery(query: Query): number {
  const at = passGun(query);
  putTarget(at + QUERY.target, query.target);
  return at;
}

export const faultOfShot = (at: number) => getInt(at + SHOT.fault);

/** T may have more fields, which the caller then fills in. */
export function aimedShot<T extends Shot>(code: number, at: number, out: Out<T> | undefined): T {
  const shot = aimed(code, getShot(at, out), faultOfShot(at));
  if (out != null) checkOut(out);
  return shot;
}
