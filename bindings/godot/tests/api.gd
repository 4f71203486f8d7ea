## The library's functions and structs, from GDScript.
extends "harness.gd"

const DT := 1 / 60.0
const GRAVITY := Vector3(0, -9.81, 0)


func flown(shot: HensaShot3D) -> Vector3:
	return shot.muzzle + shot.velocity * shot.time + GRAVITY * shot.time * shot.time / 2


func readme_query() -> HensaQuery3D:
	var query := HensaQuery3D.new()
	query.projectile.speed = 30
	query.projectile.gravity = GRAVITY
	query.target.position = Vector3(100, 0, 0)
	query.target.velocity = Vector3(-10, 0, 0)
	return query


func test_the_reference_hash() -> void:
	var reference := int(OS.get_environment("HENSA_REFERENCE_HASH"))
	check(Hensa.self_test() == reference and Hensa.self_test(Hensa.SIMD_PORTABLE) == reference, "the reference hash")


func test_the_readme_shot_typed_and_untyped() -> void:
	var shot := Hensa.aim_arc(Vector3.ZERO, Vector3(100, 0, 0), Vector3(-10, 0, 0), 30, GRAVITY)
	check(shot.is_hit() and shot.status == Hensa.HIT, "it is a hit")
	check_near(flown(shot), Vector3(100 - 10 * shot.time, 0, 0), 1e-3, "the flown shot")
	var high := Hensa.aim_arc(Vector3.ZERO, Vector3(100, 0, 0), Vector3(-10, 0, 0), 30.0, GRAVITY, Hensa.ARC_HIGH)
	check(high.time > shot.time + 1, "the high arc is longer")
	check_near(flown(high), Vector3(100 - 10 * high.time, 0, 0), 1e-3, "the flown high shot")
	var loose: Variant = readme_query()
	check(Hensa.aim(loose).velocity == shot.velocity, "a query gives the same bits")
	check(Hensa.aim_linear(Vector3.ZERO, Vector3.RIGHT, Vector3(9, 0, 0), 1).status == Hensa.UNREACHABLE, "no hit")


func test_2d_has_y_down() -> void:
	var shot := Hensa2D.aim_arc(Vector2(0, 500), Vector2(600, 400), Vector2(-50, 0), 900, Vector2(0, 980))
	var place := shot.muzzle + shot.velocity * shot.time + Vector2(0, 490) * shot.time * shot.time
	check(shot.is_hit() and shot.velocity.y < 0, "it aims up the screen")
	check_near(place, Vector2(600 - 50 * shot.time, 400), 0.01, "the flown 2D shot")
	var target := HensaTarget2D.new()
	target.velocity = Vector2(10, 0)
	target.turn = 0.5
	check_near(target.at(1).velocity, Vector2(10, 0).rotated(0.5), 1e-4, "a turning target's velocity")
	check_near(Hensa2D.direction(HensaFrame2D.new(), 0.5, 0), Vector2.from_angle(0.5), 1e-6, "2D yaw")
	check_near(Hensa.direction(HensaFrame3D.new(), 0.5, 0), Vector3.FORWARD.rotated(Vector3.UP, 0.5), 1e-6, "3D yaw")


func test_parts_are_shared_and_copies_are_not() -> void:
	var query := readme_query()
	var copy := query.copy()
	var other := HensaQuery3D.new()
	other.projectile = query.projectile
	check(other.projectile.use_engine(Hensa.ENGINE_JOLT, 0.02, 1, 0.05) == Hensa.HIT, "an engine is set")
	check(query.projectile.speed_cap == 500 and query.projectile.step.engine == Hensa.ENGINE_JOLT, "it is shared")
	check(copy.projectile.speed_cap == 0 and Hensa.aim(copy).time < Hensa.aim(query).time, "the copy is apart")
	query.target = null
	check(query.target.position == Vector3.ZERO, "a part that is cleared is zero")


func test_results() -> void:
	var query := readme_query()
	var shot := Hensa.aim(query)
	var points := Hensa.shot_points(query.projectile, shot, 5)
	check(points.size() == 5 and points[4].distance_to(shot.impact) < 1e-3, "the points end at the impact")
	var farthest := Hensa.max_range(20, 10, 0)
	check(is_equal_approx(farthest["range"], 40) and is_equal_approx(farthest.angle, PI / 4), "several outputs")
	check(Hensa.closest_pass(query, shot.direction).distance < 1e-3, "the shot passes through")
	check(Hensa.engine_name(Hensa.engine_from_name("Godot")) == "godot", "text goes both ways")
	check(Hensa.target_from_history(Vector3.RIGHT, Vector3.ZERO, null, 0.5).velocity == Vector3(2, 0, 0), "null")
	query.target.velocity = Vector3.ZERO
	query.projectile.speed = 100
	var lob := Hensa.lob_over(query, [Vector3(50, 60, 0)])
	check_near(lob.velocity.y * lob.velocity.y / 2 / 9.81, 60.0, 0.01, "the top of a lob over a wall")


func test_paths_movers_and_worlds() -> void:
	var query := readme_query()
	var time := Hensa.aim(query).time
	var path := HensaPath3D.new()
	path.position = Vector3(100, 0, 0)
	path.speed = 10
	path.waypoints = [Vector3(90, 0, 0), Vector3.ZERO]
	var stand_in := HensaTarget3D.new()
	check_near(Hensa.aim_path(query, path, stand_in).time, time, 1e-4, "the time to a path")
	check_near(stand_in.velocity, Vector3(-10, 0, 0), 1e-4, "the stand-in's velocity")
	var mover := HensaMover3D.new()
	mover.position = func(t: float) -> Vector3: return Vector3(100 - 10 * t, 0, 0)
	mover.max_speed = 10
	check_near(Hensa.aim_mover(query, mover).time, time, 1e-3, "the time to a mover")
	var world := HensaWorld3D.new()
	world.test = func(from: Vector3, to: Vector3) -> float: return 0.5 if from.x < 30 and to.x >= 30 and to.y < 20 else 1.0
	check(Hensa.aim_clear(query, world).time > time + 1, "it goes over the wall")
	check(Hensa.trace(query.projectile, Hensa.aim(query), world).status == Hensa.BLOCKED, "the low arc is blocked")


func test_a_volley_covers_both_sides() -> void:
	var query := HensaQuery2D.new()
	query.projectile.speed = 400
	query.target.position = Vector2(400, 0)
	var dodge := HensaDodge2D.new()
	dodge.radius = 10
	dodge.acceleration = 80
	var volley := Hensa2D.aim_volley(query, dodge, 0, 3)
	var shots: Array = volley.shots
	check(volley.status == Hensa.HIT and shots.size() == 3 and shots[2].is_hit(), "three shots")
	check(shots[1].impact.y * shots[2].impact.y < -400 and volley.chance > 0.5, "one to each side")
	check_near(shots[1].velocity.length(), 400.0, 0.01, "the speed in the plane")
	dodge.tracker = HensaTracker2D.new()
	dodge.tracker.init(2048, 10)
	dodge.tracker.observe(0, Vector2(0, 300))
	check_near(Hensa2D.aim_volley(query, dodge, 0, 2).shots[0].impact, Vector2(0, 300), 0.01, "a tracker's first shot")


func test_a_gunner_with_a_tracker_a_turret_and_a_rollback() -> void:
	var gunner := HensaGunnerCore2D.new()
	gunner.query.projectile.speed = 500
	gunner.reload = 0.5
	gunner.tracker = HensaTracker2D.new()
	check(gunner.tracker.init(16384, 8) == Hensa.HIT, "the tracker is set up")
	gunner.turret = HensaTurret2D.new()
	gunner.turret.yaw_rate = 2
	var shots := 0
	for tick: int in 120:
		var now := tick / 60.0
		gunner.tracker.observe(now, Vector2(50 * now, 300))
		var shot := gunner.engage(now, 1 / 60.0)
		if shot.is_hit():
			shots += 1
			check_near(shot.velocity * shot.time, Vector2(50 * (now + shot.time), 300), 0.5, "the tracked shot")
			check_near(gunner.turret.yaw, shot.direction.angle(), 1e-4, "the turret's yaw")
	check(shots == 3, "it turns, and then fires at its reload")
	var snapshot := gunner.tracker.copy()
	gunner.tracker.observe(5, Vector2.ZERO)
	check_near(snapshot.predict(2, 1).position, Vector2(150, 300), 0.1, "a snapshot's prediction")


func test_a_skill_field_turns_its_own_flag_on() -> void:
	var skill := HensaSkill3D.new()
	var query := readme_query()
	check(Hensa.aim_with_skill(query, skill, HensaRandom3D.new(), 0).velocity == Hensa.aim(query).velocity, "perfect")
	query.target.position.x = 50
	skill.lead = 0
	check_near(flown(Hensa.aim_with_skill(query, skill, HensaRandom3D.new(), 0)), query.target.position, 0.01, "no lead")
	var random := HensaRandom3D.new()
	skill.spread = 0.1
	Hensa.aim_with_skill(query, skill, random, 0)
	check(random.count == 1, "an argument is changed in place")


func test_batches() -> void:
	var batch := HensaBatch2D.new()
	batch.common.projectile.gravity = Vector2(0, 980)
	for i: int in 37:
		batch.target_position.append(Vector2(100 + 30 * i, -i))
		batch.speed.append(800 + i)
		batch.target_turn.append(0.01 * i)
	batch.common.target.velocity = Vector2(20, 0)
	check(batch.aim() == Hensa.HIT and batch.status.count(Hensa.UNREACHABLE) > 0, "some are out of reach")
	for i: int in 37:
		var query := batch.common.copy()
		query.target.position = batch.target_position[i]
		query.target.turn = batch.target_turn[i]
		query.projectile.speed = batch.speed[i]
		var shot := Hensa2D.aim(query)
		check(batch.velocity[i] == shot.velocity and batch.status[i] == shot.status, "shot %d of a batch" % i)
	batch.speed.append(1)
	check(batch.aim() == Hensa.INVALID_COUNT, "arrays of unlike lengths are refused")
	check_logged("target_position has 37 items, but speed has 38")
	check(HensaBatch3D.new().aim() == Hensa.HIT, "an empty batch")


func test_many_guns() -> void:
	var tower := HensaWeapon2D.new()
	tower.query.shooter.position = Vector2(250, 100)
	tower.query.projectile.speed = 300
	tower.prefer = Hensa.PREFER_FIRST
	tower.damage = 10
	var creeps := HensaCrowd2D.new()
	creeps.path = HensaPath2D.new()
	creeps.path.waypoints = [Vector2(300, 0), Vector2(300, 400)]
	creeps.path.vanishes = true
	creeps.position = [Vector2(280, 0), Vector2(100, 0), Vector2(300, 395), Vector2(NAN, 0)]
	creeps.next_waypoint = [0, 0, 1, 0]
	creeps.path_speed = [100, 80, 100, 1]
	creeps.health = [10, 10, 10, 10]
	var orders := Hensa2D.assign([tower, tower, tower], creeps)
	var first: HensaOrder2D = orders[0]
	var last: HensaOrder2D = orders[2]
	check(first.is_hit() and first.target == 0 and first.shot.impact.x == 300, "the first creep that it can meet")
	check(last.target == -1 and not last.is_hit() and not last.shot.is_hit(), "none is left for the third")
	check(creeps.status[3] == Hensa.INVALID_NUMBER, "a bad creep gets its own status")

	var batch := HensaBatch2D.new()
	batch.common = tower.query
	batch.path = creeps.path
	batch.target_position = creeps.position
	batch.next_waypoint = creeps.next_waypoint
	batch.path_speed = creeps.path_speed
	batch.aim()
	check(batch.velocity[0].is_equal_approx(first.shot.velocity), "a batch follows the path")

	creeps.health.append(1)
	check(Hensa2D.assign([tower], creeps).is_empty(), "arrays of unlike lengths are refused")
	check_logged("crowd: health has 5 items")
	check_logged("invalid_count")
	check(Hensa.assign([], HensaCrowd3D.new()).is_empty(), "no weapons")


func test_a_salvo_lands_together() -> void:
	var high := HensaWeapon3D.new()
	high.query = readme_query()
	high.query.arc = Hensa.ARC_HIGH
	var low := HensaWeapon3D.new()
	low.query = readme_query()
	var orders := Hensa.salvo([high, low])
	var first: HensaOrder3D = orders[0]
	var second: HensaOrder3D = orders[1]
	check(absf(second.wait + second.shot.time - first.shot.time) < 0.001, "at one time")
	check(flown(second.shot).distance_to(flown(first.shot)) < 0.01, "at one place")


func test_bad_input_names_the_field() -> void:
	check(Hensa.aim_arc(Vector3.ZERO, Vector3(NAN, 0, 0), Vector3.ZERO, 1, GRAVITY).status == Hensa.INVALID_NUMBER, "NaN")
	check_logged("error: aim_arc: target.position: a number")
	var query := readme_query()
	query.shooter.velocity.x = -5
	query.projectile.thrust = -2
	check(not Hensa.aim(query).is_hit(), "negative thrust")
	check_logged("aim: projectile.thrust: thrust is negative")
	query.projectile.thrust = 0
	check(Hensa.aim(null).status == Hensa.INVALID_NULL, "no query")
	check_logged("aim: query: a required pointer")
	var wrong: Variant = HensaQuery2D.new()
	check(ClassDB.class_call_static("Hensa", "aim", wrong).status < 0, "a query of the other dimension")
	check_logged("query must be a HensaQuery3D")
	var mover := HensaMover3D.new()
	check(Hensa.aim_mover(query, mover).status == Hensa.INVALID_NULL, "no callback")
	check_logged("aim_mover: mover.position: a required pointer")
	mover.position = func(_time: float) -> String: return "here"
	check(Hensa.aim_mover(query, mover).status == Hensa.INVALID_CALLBACK, "a callback of the wrong type")
	check_logged("position must return a Vector3, not here")
	check_logged("invalid_callback")
	check(Hensa.shot_points(query.projectile, Hensa.aim(query), -1).is_empty(), "a negative count")
	check_logged("shot_points: a count")
	var tracker := HensaTracker3D.new()
	check(tracker.observe(0, Vector3.ZERO) == Hensa.INVALID_TRACKER, "a tracker that was not set up")
	check_logged("observe: the tracker was not set up")
	check(tracker.init(1 << 40, 1) < 0, "too much memory")
	check_logged("size must be")


func test_the_library_names_the_field_for_each_kind_of_call() -> void:
	var gunner := still_gunner(20)
	check(gunner.engage(0, -1).fault == "dt" and gunner.engage(0, DT).fault == "", "a shot's fault")
	check_logged("engage: dt: ")
	var missile := HensaMissile3D.new()
	missile.radius = 1
	missile.turn_rate = -1
	check(missile.steer(0, DT).fault == "missile.turn_rate", "a steering's fault")
	check_logged("steer: missile.turn_rate: ")
	var turret := HensaTurret3D.new()
	turret.yaw_rate = -1
	turret.turn(Vector3.RIGHT, DT)
	check_logged("turn: turret.yaw_rate: ")
	var shot := Hensa.aim(gunner.query)
	gunner.query.projectile.thrust = -1
	Hensa.shot_points(gunner.query.projectile, shot, 5)
	check_logged("shot_points: projectile.thrust: ")
	var weapon := mortar()
	weapon.range = -1
	check(Hensa.assign([weapon], one_target())[0].shot.fault == "weapon.range", "an order's fault")
	check(Hensa.assign([gunner], one_target()).is_empty(), "a list of the wrong class")
	check_logged("weapons has an item that is not a HensaWeapon3D")
	check_logged("error: assign: ")


func test_a_shot_says_how_it_went() -> void:
	var hit := Hensa.aim(still_gunner(20).query)
	var short := Hensa.aim(still_gunner(900).query)
	check(hit.hit_chance == 1 and hit.miss_distance == 0 and short.hit_chance == 0, "the chances")
	check_near(short.miss_distance, flown(short).distance_to(Vector3(900, 0, 0)), 0.1, "the nearest miss")
	var world := HensaWorld3D.new()
	world.test = func(from: Vector3, to: Vector3) -> float:
		return (10 - from.x) / (to.x - from.x) if from.x <= 10 and to.x > 10 else 1.0
	var blocked := Hensa.aim_clear(still_gunner(20).query, world)
	check_near(blocked.block.position.x, 10.0, 1e-3, "where it is blocked")
	check_near(blocked.block.time, 10 / blocked.velocity.x, 1e-3, "when it is blocked")


func still_gunner(distance: float) -> HensaGunnerCore3D:
	var gunner := HensaGunnerCore3D.new()
	gunner.query.projectile = readme_query().projectile
	gunner.query.target.position = Vector3(distance, 0, 0)
	return gunner


func test_a_gunner_rests_until_it_is_given_a_position() -> void:
	var gunner := HensaGunnerCore2D.new()
	gunner.query.shooter.position = Vector2(400, 0)
	gunner.query.projectile.speed = 400
	check(gunner.engage(0, DT).status == Hensa.NO_TARGET, "it rests")
	gunner.query.target.position = Vector2.ZERO
	var shot := gunner.copy().engage(DT, DT)
	check(shot.is_hit() and shot.velocity.is_equal_approx(Vector2(-400, 0)), "it fires at the origin")
	gunner.path = HensaPath2D.new()
	gunner.path.position = Vector2(400, 400)
	gunner.path.speed = 1
	gunner.path.waypoints = [gunner.path.position]
	check(gunner.engage(DT, DT).is_hit(), "a position of zero makes way for a path")
	gunner.path = null
	gunner.query.target = null
	check(gunner.engage(2 * DT, DT).status == Hensa.NO_TARGET, "it rests again")


func test_hold_fire_and_ranges() -> void:
	var gunner := still_gunner(20)
	gunner.reload = 1
	var wanted := [Hensa.READY, Hensa.READY, Hensa.HIT, Hensa.RELOADING]
	for tick: int in 4:
		gunner.hold_fire = tick < 2
		check(gunner.engage(tick * DT, DT).status == wanted[tick], "tick %d of holding fire" % tick)
	for distance: float in [5, 20, 40]:
		gunner = still_gunner(distance)
		gunner.min_range = 10
		gunner.range = 30
		check(gunner.engage(0, DT).status == (Hensa.HIT if distance == 20 else Hensa.OUT_OF_RANGE), "its ranges")


## At the time 1e6 + 1 it is at (21, 0, 0), and goes along x at 1. A float could not hold that clock.
func walker() -> HensaTracker3D:
	var tracker := HensaTracker3D.new()
	tracker.init(2048, 0.5)
	for tick: int in 61:
		tracker.observe(1e6 + tick * DT, Vector3(20 + tick * DT, 0, 0))
	return tracker


func test_blind_fire_outlasts_the_sight_of_the_target() -> void:
	var gunner := HensaGunnerCore3D.new()
	gunner.query.projectile.speed = 30
	gunner.tracker = walker()
	check(gunner.copy().engage(1e6 + 20, DT).status == Hensa.NOT_SEEN, "it has lost the target")
	gunner.blind_fire = 60
	check(gunner.engage(1e6 + 20, DT).is_hit(), "it fires blind")


func test_a_gunner_fires_bursts_of_volleys() -> void:
	var gunner := HensaGunnerCore2D.new()
	gunner.query.projectile.speed = 400
	gunner.query.target.position = Vector2(400, 0)
	gunner.dodge = HensaDodge2D.new()
	gunner.dodge.radius = 10
	gunner.dodge.acceleration = 80
	gunner.volley_size = 3
	gunner.reload = 1
	gunner.burst = 2
	gunner.burst_interval = 0.1
	var volleys: Array[Array] = []
	for tick: int in 60:
		if gunner.engage(tick * DT, DT).is_hit():
			volleys.append(gunner.volley)
	check(volleys.size() == 2 and gunner.volley.is_empty(), "two volleys, and then the reload")
	for volley: Array in volleys:
		check(volley.size() == 3 and volley[2].is_hit() and volley[1].velocity.y * volley[2].velocity.y < -400, "both sides")
	for size: int in [33, -1]:
		gunner.volley_size = size
		check(gunner.engage(1, DT).status < 0 and gunner.volley.is_empty(), "too large a volley")
		check_logged("engage: gunner.volley_size: ")


func mortar() -> HensaWeapon3D:
	var weapon := HensaWeapon3D.new()
	weapon.query.projectile = readme_query().projectile
	return weapon


func one_target() -> HensaCrowd3D:
	var crowd := HensaCrowd3D.new()
	crowd.position = [Vector3(20, 0, 0)]
	return crowd


func crossing_mover() -> HensaMover3D:
	var mover := HensaMover3D.new()
	mover.position = func(time: float) -> Vector3: return Vector3(35, 0, 5 * time)
	mover.max_speed = 5
	return mover


func test_each_weapon_of_a_salvo_has_its_own_kind_of_target() -> void:
	var weapons: Array[HensaWeapon3D] = [mortar(), mortar(), mortar()]
	weapons[0].path = HensaPath3D.new()
	weapons[0].path.position = Vector3(20, 0, 0)
	weapons[0].path.speed = 2
	weapons[0].path.waypoints = [Vector3(20, 0, 50)]
	weapons[1].mover = crossing_mover()
	weapons[2].tracker = walker()
	weapons[2].now = 1e6 + 1.03
	var orders := Hensa.salvo(weapons)
	var time: float = orders[0].wait + orders[0].shot.time
	check_near(flown(orders[0].shot), Vector3(20, 0, 2 * time), 0.01, "the shot at a path")
	check_near(flown(orders[1].shot), Vector3(35, 0, 5 * time), 0.01, "the shot at a mover")
	check_near(flown(orders[2].shot), Vector3(21.03 + time, 0, 0), 0.02, "the shot at a tracker")


func test_a_weapon_takes_a_gunners_rules() -> void:
	var weapons: Array[HensaWeapon3D] = [mortar(), mortar(), mortar(), mortar()]
	weapons[0].clearance = HensaClearance3D.new()
	weapons[0].clearance.points = [Vector3(10, 12, 0)]
	weapons[1].fixed_barrel = Vector3(1, 1, 0)
	weapons[1].tolerance = 0.1
	weapons[2].query.projectile.lifetime = 5
	weapons[2].environment = HensaEnvironment3D.new()
	weapons[2].environment.force = func(_at: Vector3, _velocity: Vector3, _time: float) -> Vector3: return -GRAVITY
	weapons[3].skill = HensaSkill3D.new()
	weapons[3].skill.spread = 0.05
	weapons[3].random = HensaRandom3D.new()
	weapons.append(weapons[3])
	var orders := Hensa.assign(weapons, one_target())
	check_near(orders[0].shot.velocity.y ** 2 / 2 / 9.81, 12.0, 0.01, "the top of a weapon's lob")
	check_near(orders[1].shot.velocity.x, sqrt(9.81 * 10), 1e-3, "a fixed barrel's speed")
	check_near(orders[2].shot.velocity, Vector3(30, 0, 0), 0.01, "a shot whose force cancels gravity")
	check(orders[3].shot.velocity != orders[4].shot.velocity and weapons[3].random.count == 2, "a shared random")


func test_a_crowd_of_a_mover_and_a_tracker() -> void:
	var crowd := HensaCrowd3D.new()
	crowd.motions = [HensaCrowdMotion3D.new(), HensaCrowdMotion3D.new()]
	crowd.motions[0].index = 1
	crowd.motions[0].mover = crossing_mover()
	crowd.motions[1].tracker = walker()
	var weapon := mortar()
	weapon.damage = 1
	weapon.now = 1e6 + 1
	check(Hensa.assign([weapon], crowd)[0].target == 0 and crowd.status.size() == 2, "it needs no arrays")
	crowd.health = [1, 1]
	var orders := Hensa.assign([weapon, weapon], crowd)
	check_near(flown(orders[0].shot), Vector3(21 + orders[0].shot.time, 0, 0), 0.02, "the shot at the tracked one")
	check_near(flown(orders[1].shot), Vector3(35, 0, 5 * orders[1].shot.time), 0.01, "the shot at the moved one")


func test_a_callback_may_drop_what_the_call_uses() -> void:
	var gunner := HensaGunnerCore3D.new()
	gunner.query.projectile.speed = 30
	gunner.turret = HensaTurret3D.new()
	gunner.tracker = HensaTracker3D.new()
	gunner.tracker.init(2048, 1)
	gunner.tracker.observe(0, Vector3(10, 0, 0))
	gunner.world = HensaWorld3D.new()
	gunner.world.test = func(_from: Vector3, _to: Vector3) -> float:
		gunner.tracker.init(65536, 1)
		gunner.turret = null
		gunner.world = null
		return 1
	check(gunner.engage(0, 0.02).is_hit(), "the call ends as it began")


func test_nothing_leaks() -> void:
	var query := readme_query()
	var before := 0
	for lap: int in 2:
		before = OS.get_static_memory_usage()
		for i: int in 100:
			Hensa.shot_points(query.projectile, Hensa.aim(query.copy()), 500)
			Hensa.closest_pass(query, Vector3.RIGHT)
			Hensa.status_name(Hensa.HIT)
	check(OS.get_static_memory_usage() == before, "memory is given back")


## `step` gives the new velocity.
func stepped(shot: HensaShot2D, step: Callable) -> Vector2:
	var place := shot.muzzle
	var velocity := shot.velocity
	var dt := shot.time / 1000
	for i: int in 1000:
		place += velocity * dt / 2
		velocity = step.call(place, velocity, dt)
		place += velocity * dt / 2
	return place


func test_a_bank_shot() -> void:
	var query := HensaQuery2D.new()
	query.projectile.speed = 20
	query.target.position = Vector2(20, 0)
	var wall := HensaSurface2D.new()
	wall.point = Vector2(0, 5)
	wall.normal = Vector2.UP
	wall.restitution = 0.5
	var room := HensaEnvironment2D.new()
	room.surfaces = [wall]
	room.min_bounces = 1
	room.max_bounces = 1
	var shot := Hensa2D.aim_in(query, room)
	check(shot.is_hit() and shot.velocity.y > 5 and shot.needs_environment, "it aims at the wall")
	check_near(stepped(shot, func(at: Vector2, v: Vector2, _dt: float) -> Vector2:
		return v * Vector2(1, -0.5) if at.y > 5 and v.y > 0 else v), Vector2(20, 0), 0.05, "the banked shot")
	check_near(Hensa2D.shot_points_in(query.projectile, room, shot, 9)[8], Vector2(20, 0), 1e-3, "its preview")
	wall.friction = 2
	check(Hensa2D.aim_in(query, room).status == Hensa.INVALID_SURFACE, "too much friction is refused")
	check_logged("aim_in: surface.friction: ")


func test_a_force_gives_an_orbit() -> void:
	var centre := Vector2(0, -7e5)
	var rate := sqrt(3.5e12 / 7e5) / 7e5
	var query := HensaQuery2D.new()
	query.shooter.velocity = Vector2(rate * 7e5, 0)
	query.shooter.inherit = 1
	query.projectile.speed = 300
	query.projectile.lifetime = 60
	query.target.position = centre - centre.rotated(-1 / 70.0)
	query.target.velocity = query.shooter.velocity.rotated(-1 / 70.0)
	query.target.turn = -rate
	var space := HensaEnvironment2D.new()
	space.force = func(at: Vector2, _velocity: Vector2, _time: float) -> Vector2:
		return at.direction_to(centre) * 3.5e12 / at.distance_squared_to(centre)
	var shot := Hensa2D.aim_in(query, space)
	check_near(shot.time, 33.40, 0.005, "the time to a target on the same orbit")
	check_near(stepped(shot, func(at: Vector2, v: Vector2, dt: float) -> Vector2:
		return v + space.force.call(at, v, 0) * dt), centre - centre.rotated(-1 / 70.0 - rate * shot.time), 0.5, "the shot in orbit")
	space.force = func(_at: Vector2, _velocity: Vector2, _time: float) -> String: return "down"
	check(Hensa2D.aim_in(query, space).status == Hensa.INVALID_CALLBACK, "a force of the wrong type is refused")
	check_logged("force must return a Vector2")
	check_logged("aim_in: environment.force: a callback gave")


func test_a_rocket_from_a_barrel_beside_the_pivot() -> void:
	var query := HensaQuery2D.new()
	query.shooter.barrel_side = 3
	query.projectile.speed = 20
	query.projectile.thrust = 90
	query.projectile.top_speed = 200
	query.target.position = Vector2(900, 0)
	query.target.velocity = Vector2(0, 30)
	var shot := Hensa2D.aim(query)
	check_near(shot.muzzle, 3 * shot.direction.rotated(PI / 2), 1e-4, "the muzzle")
	check_near(stepped(shot, func(_at: Vector2, v: Vector2, dt: float) -> Vector2:
		return (v + v.normalized() * 90 * dt).limit_length(200)), Vector2(900, 30 * shot.time), 0.05, "the rocket")


func test_a_missile_makes_room_and_hits() -> void:
	var missile := HensaMissile2D.new()
	missile.velocity = Vector2(100, 0)
	missile.radius = 1
	missile.turn_rate = 1
	missile.target.position = Vector2(20, 60)
	var place := Vector2.ZERO
	var sharpest := 0.0
	var steering: HensaSteering2D
	for tick: int in 378:
		var before := missile.velocity
		steering = missile.steer(tick / 60.0, 1 / 60.0)
		place += (before + missile.velocity) / 120
		sharpest = maxf(sharpest, absf(before.angle_to(missile.velocity)))
		if steering.status != Hensa.HOMING:
			break
	check(steering.is_hit() and sharpest < 1.001 / 60, "it hits, within its turn rate")
	check_near(place, Vector2(20, 60), 2, "the flown missile")
