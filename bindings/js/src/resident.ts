// Memory that stays in the module between calls, for a tracker or a gunner.
import { allocate, free, onLeave, type Span, u8 } from "./memory.js";
import { wrongType } from "./values.js";

/** For rollback. It is opaque, because C trusts what it finds in its own memory. */
export interface Snapshot {
  readonly byteLength: number;
}

const snapshots = new WeakMap<Snapshot, { owner: string; bytes: Uint8Array }>();
const forgotten = new FinalizationRegistry(free);

export class Resident {
  readonly #span: Span;
  #disposed = false;
  #holders = 0;

  /** It starts as zero. `owner` is the class that errors name. */
  constructor(
    readonly owner: "Tracker" | "Gunner",
    readonly size: number,
  ) {
    this.#span = allocate(size);
    u8.fill(0, this.address, this.address + size);
    forgotten.register(this, this.#span, this);
  }

  /** Ask for it last, since a getter on another argument could dispose of it. */
  get address(): number {
    if (this.#disposed) throw new TypeError(`hensa: the ${this.owner.toLowerCase()} has been disposed of`);
    return this.#span.address;
  }

  get isHeld(): boolean {
    return this.#holders > 0;
  }

  /** Gives its address. The memory lasts until the open call leaves, even if the game's code disposes of it. */
  hold(): number {
    const { address } = this;
    this.#holders++;
    onLeave(() => {
      if (--this.#holders === 0 && this.#disposed) free(this.#span);
    });
    return address;
  }

  snapshot(out?: Snapshot): Snapshot {
    const { address, owner, size } = this;
    const snapshot = out ?? Object.freeze({ byteLength: size });
    if (out == null) snapshots.set(snapshot, { owner, bytes: new Uint8Array(size) });
    this.#bytesOf(snapshot).set(u8.subarray(address, address + size));
    return snapshot;
  }

  restore(snapshot: Snapshot): void {
    u8.set(this.#bytesOf(snapshot), this.address);
  }

  dispose(): void {
    if (this.#disposed) return;
    this.#disposed = true;
    forgotten.unregister(this);
    if (!this.isHeld) free(this.#span);
  }

  #bytesOf(snapshot: Snapshot): Uint8Array {
    const { owner, size } = this;
    const taken = snapshots.get(snapshot);
    if (taken?.owner !== owner) throw wrongType("the snapshot", `one from ${owner}.snapshot`, snapshot);
    const { length } = taken.bytes;
    if (length !== size)
      throw new RangeError(`hensa: the snapshot has ${length} bytes, but the ${owner.toLowerCase()} has ${size}`);
    return taken.bytes;
  }
}
