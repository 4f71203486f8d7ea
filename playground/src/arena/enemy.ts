// The whole enemy is one gunner, which is told where the player is and ticked.
import { Gunner, type Shot, Tracker, type Turret, turretDirection, type Vector } from "hensa";
import { type Point, subtract, ZERO } from "../point";
import { DT } from "../scene";
import { castRay, HALF_SIZE } from "./level";
import { ACCELERATION, PLAYER_RADIUS, RUN_SPEED } from "./player";
import type { Preset } from "./presets";
import type { Weapon } from "./weapons";

export const BARREL = 1.9;
const UP = { x: 0, y: 0, z: 1 };
const DODGE = { acceleration: ACCELERATION, topSpeed: RUN_SPEED, axis: UP };

export class Enemy {
  /** It outlives a change of weapon or preset, and so keeps what it has learned. */
  readonly #tracker = new Tracker({ radius: PLAYER_RADIUS, learning: true });
  readonly #turret: Turret = { hull: { forward: { x: 1, y: 0 }, up: UP }, yaw: 0, pitch: 0 };
  readonly #gunner = new Gunner({
    query: { projectile: {} },
    tracker: this.#tracker,
    turret: this.#turret,
    world: { test: castRay, segments: 16 },
    tolerance: PLAYER_RADIUS / 2,
  });

  constructor() {
    const corner = subtract(HALF_SIZE, { x: PLAYER_RADIUS, y: PLAYER_RADIUS });
    this.#tracker.setBounds(subtract(ZERO, corner), corner);
  }

  get barrel(): Vector {
    return turretDirection(this.#turret).direction;
  }

  equip({ gun, environment, volley }: Weapon, { skill, turnRate, reload, minChance }: Preset): void {
    const query = { ...gun, shooter: { position: ZERO, barrel: BARREL } };
    Object.assign(this.#gunner, { query, environment, reload, minChance, skill: { ...skill, axis: UP } });
    Object.assign(this.#gunner, { volleySize: volley, dodge: volley ? DODGE : undefined });
    Object.assign(this.#turret, { yawRate: turnRate, pitchRate: 2 * turnRate });
    this.#gunner.reset();
  }

  /** The status is "hit" if it fires now, and otherwise the reason why not. */
  tick(now: number, player: Point): Shot {
    this.#tracker.observe(now, player);
    return this.#gunner.engage(now, DT);
  }

  /** What it fires together, if its weapon is a volley. */
  get volley(): readonly Shot[] {
    return this.#gunner.volley;
  }
}
