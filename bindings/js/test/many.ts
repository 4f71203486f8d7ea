import assert from "node:assert/strict";
import { test } from "node:test";
import {
  aimBatch,
  aimPath,
  assign,
  type Crowd,
  salvo,
  type Shot,
  statusName,
  Tracker,
  type Vector,
  type Weapon,
} from "hensa";
import { v, wrong } from "./setup.js";

const waypoints = [v(300, 0), v(300, 400)];
const query = { shooter: { position: v(250, 100) }, projectile: { speed: 300 } };
const creeps = (): Crowd => ({
  count: 3,
  dimensions: 2,
  path: { waypoints, vanishes: true },
  position: Float32Array.of(280, 0, 100, 0, 300, 395),
  nextWaypoint: Int32Array.of(0, 0, 1),
  pathSpeed: Float32Array.of(100, 80, 100),
  health: Float32Array.of(10, 10, 10),
});

test("a batch on a path gives the bits of aimPath", () => {
  const { count, dimensions, path, position: targetPosition, nextWaypoint, pathSpeed } = creeps();
  const outputs = { status: new Int32Array(count), time: new Float32Array(count) };
  const inputs = { targetPosition, nextWaypoint, pathSpeed };
  assert.equal(aimBatch({ count, dimensions, path, common: query, inputs, outputs }).status, "ok");
  assert.deepEqual([...outputs.status].map(statusName), ["hit", "hit", "unreachable"]);
  assert.equal(outputs.time[0], aimPath(query, { position: v(280, 0), speed: 100, waypoints, vanishes: true }).time);
});

test("weapons share out the creeps that they can still meet", () => {
  const weapon: Weapon = { query, prefer: "first", damage: 10 };
  const result = assign([weapon, weapon, weapon], creeps());
  assert.deepEqual(
    result.orders.map((order) => [order.status, order.shot.status, order.target]),
    [
      ["hit", "hit", 0],
      ["hit", "hit", 1],
      ["unreachable", "unreachable", -1],
    ],
  );
  assert.equal(result.orders[0].shot.impact.x, 300);
  const first = result.orders[0];
  assert.deepEqual(assign([weapon], creeps(), undefined, result).orders, [first]);
  assert.equal(result.orders[0], first);
});

test("a blast catches a pair, and a wall blocks it", () => {
  const crowd = { count: 3, position: Float32Array.of(0, 0, 0, 30, 0, 0, 200, 0, 0) };
  const mortar = { query, blastRadius: 20 };
  assert.equal(assign([mortar], crowd).orders[0].value, 2);
  assert.equal(assign([mortar], crowd, { segments: 1, test: () => 0.5 }).orders[0].status, "blocked");
});

test("a crowd that is larger than the scratch stack", () => {
  const position = Float32Array.from({ length: 2 * 20000 }, (_, i) => (i % 2 ? 0 : i / 2));
  assert.equal(assign([{ query }], { count: 20000, dimensions: 2, position }).orders[0].target, 250);
});

test("a bad target or weapon gets its own status, and a wrong type throws", () => {
  const status = new Int32Array(3);
  const { orders } = assign([{ query, range: -1 }, { query }], {
    ...creeps(),
    health: Float32Array.of(NaN, 1, 1),
    status,
  });
  assert.deepEqual(
    [orders[0].status, orders[1].target, statusName(status[0])],
    ["invalid_length", 1, "invalid_number"],
  );
  assert.deepEqual(assign([], { count: 0 }).orders, []);
  assert.equal(assign([{ query }], { ...creeps(), path: { waypoints: [] } }).status, "invalid_path");
  assert.throws(() => assign([{ query }], { ...creeps(), count: 4 }), /crowd.position has 6 numbers/);
  assert.throws(() => assign([{ query }], wrong({ ...creeps(), speed: [] })), /crowd.speed is not one of/);
});

const walker = (time: number) => v(100, 20 * time);

function watching(): Tracker {
  const tracker = new Tracker({ radius: 1 });
  for (let tick = 0; tick <= 50; tick++) tracker.observe(tick / 50, walker(tick / 50));
  return tracker;
}

/** Of a shot that flies straight. */
function assertLandsAt({ status, muzzle, velocity, time }: Shot, place: Vector): void {
  const miss = Math.hypot(muzzle.x + velocity.x * time - place.x, muzzle.y + velocity.y * time - place.y);
  assert.ok(status === "hit" && miss < 0.1, `${status}, and misses by ${miss}`);
}

test("each weapon of a salvo has its own kind of target", () => {
  const { orders } = salvo([
    { query, path: { position: walker(1), speed: 20, waypoints: [walker(99)] } },
    { query, mover: { positionAt: (time) => walker(1 + time), maxSpeed: 20 } },
    { query, mover: { positionAt: (time) => walker(-time), maxSpeed: 20 } },
    { query, tracker: watching(), now: 1 },
  ]);
  assert.equal(orders.length, 4);
  for (const [i, { wait, shot }] of orders.entries())
    assertLandsAt(shot, walker(i === 2 ? -(wait + shot.time) : 1 + wait + shot.time));
});

test("a crowd has movers and trackers", () => {
  const gun = { query: { projectile: { speed: 300 } }, damage: 1, now: 1 };
  const motions = [
    { index: 1, tracker: watching() },
    { index: 0, mover: { positionAt: (time: number) => walker(-3 - time), maxSpeed: 20 } },
  ];
  const [first, second] = assign([gun, gun], { count: 2, motions, health: Float32Array.of(1, 1) }).orders;
  assert.deepEqual([first.target, second.target], [1, 0]);
  assertLandsAt(first.shot, walker(1 + first.shot.time));
  assertLandsAt(second.shot, walker(-3 - second.shot.time));
  assert.equal(assign([gun], { count: 1, motions }).fault, "crowdMotion.index");
  assert.equal(assign([{ ...gun, blastRadius: -1 }], { count: 2, motions }).orders[0].fault, "weapon.blastRadius");
});

test("a weapon takes a gunner's rules", () => {
  const query = { projectile: { speed: 40, gravity: v(0, -10), lifetime: 9 } };
  const poor = { query, skill: { spread: 0.05 }, random: { seed: 7 } };
  const weapons = [
    { query, clearance: { points: [v(10, 12)] } },
    { query, fixedBarrel: v(1, 1), tolerance: 0.1 },
    { query, environment: { force: () => v(0, 10) } },
    poor,
    poor,
  ];
  const shots = assign(weapons, { count: 1, position: Float32Array.of(30, 0, 0) }).orders.map(({ shot }) => shot);
  assert.ok(shots.every(({ status }) => status === "hit"));
  const [over, along, weightless, first, second] = shots;
  const atWall = 10 / over.velocity.x;
  assert.ok(Math.abs((over.velocity.y - 5 * atWall) * atWall - 12) < 0.05);
  assert.ok(Math.hypot(along.velocity.x - Math.sqrt(150), along.velocity.y - Math.sqrt(150)) < 0.01);
  assertLandsAt(weightless, v(30, 0));
  assert.ok(first.velocity.y !== second.velocity.y && first.missDistance > 0);
  assert.deepEqual(poor.random, { seed: 7, count: 2 });
});

test("a salvo lands together", () => {
  const projectile = { speed: 50, gravity: v(0, -10) };
  const target = { position: v(150, 0), velocity: v(-2, 0) };
  const [high, low] = salvo([{ query: { projectile, target, arc: "high" } }, { query: { projectile, target } }]).orders;
  assert.ok(high.wait === 0 && low.wait > 5);
  assert.ok(Math.abs(low.wait + low.shot.time - high.shot.time) < 1e-3);
  assert.equal(salvo([{ query }], { position: v(0, 0), speed: 50, waypoints }).orders[0].status, "hit");
});
