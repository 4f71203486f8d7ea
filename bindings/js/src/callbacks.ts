// Lets C call the game's functions. An exception must not unwind through C, which would lose its
// stack pointer. So it is held, C gets NaN and gives up, and then it is thrown again.
import { ENVIRONMENT, MOVER, WORLD } from "./layout.g.js";
import { onLeave } from "./memory.js";
import { type Callback, callbacks, native } from "./runtime.js";
import type { Environment, Mover, World } from "./types.js";
import { getVector, number, putInt, putVector, wrongType } from "./values.js";

/** Each level takes under 32 KiB of the module's stack, whose size is in the Makefile. */
const MAX_NESTING = 24;
const NOT_A_POINT = { x: NaN, y: NaN, z: NaN };

let nesting = 0;
let failure: { error: unknown } | undefined;

function guarded<T>(callback: () => T, giveUp: () => T): T {
  if (failure) return giveUp();
  try {
    if (++nesting > MAX_NESTING) throw new RangeError(`hensa: callbacks are nested more than ${MAX_NESTING} deep`);
    return callback();
  } catch (error) {
    failure = { error };
    return giveUp();
  } finally {
    nesting--;
  }
}

/** Takes the status of a call that may have run callbacks, and throws what any of them threw. */
export function afterCallbacks(code: number): number {
  if (failure) throw failure.error;
  return code;
}

function takeBack(): void {
  callbacks.pop();
  failure = undefined;
}

/** Returns the context by which C finds it, until the call leaves. */
function lend(callback: Callback): number {
  onLeave(takeBack);
  return callbacks.push(callback) - 1;
}

function checkFunction(owner: object, name: string, key: string): void {
  const given = (owner as Record<string, unknown>)[key];
  if (typeof given !== "function") throw wrongType(`${name}.${key}`, "a function", given);
}

export function lendMover(at: number, mover: Mover, name: string): void {
  checkFunction(mover, name, "positionAt");
  const label = `the result of ${name}.positionAt`;
  const position = (time: number, result: number) =>
    guarded(
      () => putVector(result, mover.positionAt(time), label),
      () => putVector(result, NOT_A_POINT, label),
    );
  putInt(at + MOVER.position, native.position_callback());
  putInt(at + MOVER.context, lend(position));
}

export function lendEnvironment(at: number, environment: Environment, name: string): void {
  if (environment.force == null) return;
  checkFunction(environment, name, "force");
  const label = `the result of ${name}.force`;
  const force = (position: number, velocity: number, time: number, result: number) =>
    guarded(
      () => putVector(result, environment.force!(getVector(position), getVector(velocity), time), label),
      () => putVector(result, NOT_A_POINT, label),
    );
  putInt(at + ENVIRONMENT.force, native.force_callback());
  putInt(at + ENVIRONMENT.context, lend(force));
}

export function lendWorld(at: number, world: World, name: string): void {
  checkFunction(world, name, "test");
  const label = `the result of ${name}.test`;
  const segment = (from: number, to: number) =>
    guarded(
      () => number(world.test(getVector(from), getVector(to)), label),
      () => NaN,
    );
  putInt(at + WORLD.test, native.segment_callback());
  putInt(at + WORLD.context, lend(segment));
}
