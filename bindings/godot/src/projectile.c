/* Reads how the user's projectile scene will fly, and launches it. */
#include "api.g.h"
#include "gunner.h"

/* Godot's PhysicsServer.AreaParameter and RigidBody.DampMode, the same in 2D and 3D. */
enum { AREA_GRAVITY = 1, AREA_GRAVITY_VECTOR = 2, AREA_LINEAR_DAMP = 6 };
enum { DAMP_MODE_COMBINE = 0 };

/* A new projectile passes through this many of those before it, which are the ones that it could catch up with. */
#define RECENT_PROJECTILES 32

static projectile_body describe_body(const tick *t, const variant *node) {
    scope *s = t->scope;
    projectile_body body = {.has_script = id_of(CALL(s, node, "get_script")) != 0};
    if (!is_a(s, node, NAMED(t->dimensions, "Node")))
        return body;
    if (!is_a(s, node, NAMED(t->dimensions, "RigidBody")) || as_bool(get(s, node, "freeze"))) {
        bool has_velocity = type_of(get(s, node, "velocity")) == (t->dimensions == 2 ? TYPE(VECTOR2) : TYPE(VECTOR3));
        body.kind = body.has_script && has_velocity ? PROJECTILE_SCRIPTED : PROJECTILE_CARRIED;
        return body;
    }
    body.kind = PROJECTILE_RIGID;
    if (as_bool(get(s, node, "custom_integrator")))
        return body;
    hensa_vec3 force = as_vector(get(s, node, "constant_force"));
    float mass = (float)as_float(get(s, node, "mass"));
    body.push = hensa_v3(force.x / mass, force.y / mass, force.z / mass);
    body.gravity_scale = (float)as_float(get(s, node, "gravity_scale"));
    body.damping = (float)as_float(get(s, node, "linear_damp"));
    body.has_world_damping = as_int(get(s, node, "linear_damp_mode")) == DAMP_MODE_COMBINE;
    return body;
}

static bool flies_alike(const projectile_body *a, const projectile_body *b) {
    return a->kind == b->kind && a->gravity_scale == b->gravity_scale && a->damping == b->damping &&
           a->has_world_damping == b->has_world_damping && a->push.x == b->push.x && a->push.y == b->push.y &&
           a->push.z == b->push.z;
}

static float engine_speed_cap(const tick *t) {
    scope *s = t->scope;
    const variant *settings = singleton(s, "ProjectSettings");
    const variant *engine = CALL(s, settings, "get_setting", from_text(s, "physics/3d/physics_engine"));
    if (t->dimensions == 2 || !as_bool(CALL(s, engine, "begins_with", from_text(s, "Jolt"))))
        return 0;
    const char *cap = "physics/jolt_physics_3d/limits/max_linear_velocity";
    return (float)as_float(CALL(s, settings, "get_setting", from_text(s, cap)));
}

static const variant *instantiate(const tick *t) {
    const variant *scene = keep(t->scope, &t->instance->slots[GUNNER_SLOT_PROJECTILE_SCENE]);
    return as_bool(CALL(t->scope, scene, "can_instantiate")) ? CALL(t->scope, scene, "instantiate") : &nil;
}

void describe_scene(const tick *t) {
    gunner_node *node = t->node;
    GDObjectInstanceID scene = id_of(&t->instance->slots[GUNNER_SLOT_PROJECTILE_SCENE]);
    if (scene == node->described_scene)
        return;
    const variant *sample = instantiate(t);
    node->described_scene = scene;
    node->body = describe_body(t, sample);
    node->has_seen_body_ready = false;
    node->speed_cap = engine_speed_cap(t);
    CALL(t->scope, sample, "free");
}

/* The world's values start as the project's, and a game may change them. */
void add_physics(const tick *t, hensa_projectile *projectile) {
    scope *s = t->scope;
    const projectile_body *body = &t->node->body;
    float damping = projectile->damping;
    if (body->kind == PROJECTILE_RIGID) {
        const variant *server = singleton(s, NAMED(t->dimensions, "PhysicsServer")), *space = get(s, t->world, "space");
        hensa_vec3 down = as_vector(CALL(s, server, "area_get_param", space, from_int(s, AREA_GRAVITY_VECTOR)));
        float pull = (float)as_float(CALL(s, server, "area_get_param", space, from_int(s, AREA_GRAVITY)));
        projectile->gravity.x += body->push.x + down.x * pull * body->gravity_scale;
        projectile->gravity.y += body->push.y + down.y * pull * body->gravity_scale;
        projectile->gravity.z += body->push.z + down.z * pull * body->gravity_scale;
        damping += body->damping;
        if (body->has_world_damping)
            damping += (float)as_float(CALL(s, server, "area_get_param", space, from_int(s, AREA_LINEAR_DAMP)));
    }
    hensa_use_engine(projectile, HENSA_ENGINE_GODOT, t->dt, 1, damping);
    projectile->speed_cap = body->kind == PROJECTILE_RIGID ? t->node->speed_cap : 0;
}

/* The highest node above the gunner that is drawn with it, so that projectiles outlive the shooter but not the level.
 */
static const variant *parent_for_projectiles(const tick *t) {
    scope *s = t->scope;
    const variant *chosen = from_id(s, t->node->projectile_parent);
    if (as_bool(CALL(s, chosen, "is_inside_tree")))
        return chosen;
    const variant *below = t->self, *above = CALL(s, below, "get_parent");
    while (id_of(above) && !is_a(s, above, "Viewport") && !(t->dimensions == 2 && is_a(s, above, "CanvasLayer"))) {
        below = above;
        above = CALL(s, below, "get_parent");
    }
    return below == t->self ? above : below;
}

static void set_velocity(const tick *t, const variant *body, const hensa_shot *shot) {
    const variant *velocity = from_vector(t->scope, t->dimensions, shot->velocity);
    if (t->node->body.kind != PROJECTILE_CARRIED)
        set(body, t->node->body.kind == PROJECTILE_RIGID ? "linear_velocity" : "velocity", velocity);
}

/* The line of fire ignores these, so the projectile must too. */
static void pass_through_own_side(const tick *t, const variant *body) {
    scope *s = t->scope;
    const id_list *earlier = &t->node->projectiles;
    const char *physics_body = NAMED(t->dimensions, "PhysicsBody");
    if (!is_a(s, body, physics_body))
        return;
    const variant *shooter = body_of(s, t->dimensions, t->self);
    if (id_of(shooter))
        CALL(s, body, "add_collision_exception_with", shooter);
    for (uint32_t back = 1; back <= earlier->count && back <= RECENT_PROJECTILES; back++) {
        const variant *other = from_id(s, earlier->ids[earlier->count - back]);
        if (is_a(s, other, physics_body))
            CALL(s, body, "add_collision_exception_with", other);
    }
}

const variant *spawn_projectile(const tick *t, const hensa_projectile *projectile, const hensa_shot *shot) {
    scope *s = t->scope;
    gunner_node *node = t->node;
    const variant *body = instantiate(t);
    set(body, "top_level", from_bool(s, true));
    set(body, "position", from_vector(s, t->dimensions, shot->muzzle));
    set(body, "rotation", rotation_along(s, t->dimensions, shot->direction, hensa_v3(0, 1, 0)));
    set_velocity(t, body, shot);
    pass_through_own_side(t, body);
    CALL(s, parent_for_projectiles(t), "add_child", body);
    if (!is_alive(t->self) || !is_alive(body))
        return &nil;

    /* Its _ready may have changed how it flies. Only the first can be taken back, lest none is ever fired. */
    projectile_body ready = describe_body(t, body);
    bool is_misaimed = !node->has_seen_body_ready && !flies_alike(&ready, &node->body);
    node->body = ready;
    node->has_seen_body_ready = true;
    if (is_misaimed) {
        CALL(s, body, "queue_free");
        return &nil;
    }
    set_velocity(t, body, shot);
    if (ready.kind == PROJECTILE_CARRIED || projectile->lifetime > 0)
        attach_flight(t, body, projectile, shot);
    add_id(&node->projectiles, id_of(body));
    return body;
}
