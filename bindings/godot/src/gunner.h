/* HensaGunner2D and HensaGunner3D, which are one node in two numbers of dimensions. */
#pragma once

#include "classes.h"

enum { NOTIFICATION_ENTER_TREE = 10, NOTIFICATION_INTERNAL_PHYSICS_PROCESS = 26 };

typedef enum projectile_kind {
    PROJECTILE_UNUSABLE, /* no scene, or one of the wrong type */
    PROJECTILE_RIGID,    /* the physics engine moves it */
    PROJECTILE_SCRIPTED, /* its script moves it, by its `velocity` */
    PROJECTILE_CARRIED   /* we move it */
} projectile_kind;

/* What a projectile's own node says about its flight. */
typedef struct projectile_body {
    projectile_kind kind;
    float gravity_scale, damping;
    hensa_vec3 push; /* its constant force over its mass */
    bool has_world_damping, has_script;
} projectile_body;

typedef struct id_list {
    GDObjectInstanceID *ids;
    uint32_t count, capacity;
} id_list;

typedef struct gunner_node {
    /* Properties, which tools/bindgen/godot_nodes.py describes. */
    hensa_gunner gunner;
    GDObjectInstanceID target, barrel_node, projectile_parent;
    float target_radius, watch_time;
    uint32_t learn_habits, collision_mask, segments, auto_spawn, debug_draw;

    double now;
    hensa_shot shot;
    hensa_status status, reported_status;
    const char *warning; /* the last one, which is not repeated while it holds */
    uint32_t path_seed;

    hensa_tracker *tracker;
    GDObjectInstanceID tracked;
    float tracker_radius;
    uint32_t tracker_size;
    double watched_since;

    bool has_pose, has_turret;
    hensa_vec3 position;
    hensa_turret turret; /* the resource's settings, and this gunner's angles */

    GDObjectInstanceID described_scene;
    projectile_body body;
    bool has_seen_body_ready;
    float speed_cap;

    id_list exceptions, projectiles;
    GDObjectInstanceID debug_arc;
} gunner_node;

/* One physics tick of one node. */
typedef struct tick {
    scope *scope;
    instance *instance;
    gunner_node *node;
    int dimensions;
    float dt;
    const variant *self, *world, *target;
} tick;

/* ---- gunner.c ---- */

extern const behaviour gunner_behaviour;
const variant *get_shot(const call *c);
const variant *add_exception(const call *c);

/* ---- nodes.c ---- */

const variant *rotation_along(scope *s, int dimensions, hensa_vec3 direction, hensa_vec3 up);
hensa_frame frame_of(scope *s, int dimensions, const variant *node);
const variant *body_of(scope *s, int dimensions, const variant *node); /* the nearest at or above it, or null */
void add_internal_child(scope *s, const variant *parent, const variant *child);
void add_id(id_list *list, GDObjectInstanceID id); /* and forgets those that are freed */
bool has_id(const id_list *list, GDObjectInstanceID id);

/* ---- projectile.c ---- */

void describe_scene(const tick *t);
void add_physics(const tick *t, hensa_projectile *projectile);
/* Null if the scene turned out to fly otherwise than was aimed for, which the next aim allows for. */
const variant *spawn_projectile(const tick *t, const hensa_projectile *projectile, const hensa_shot *shot);

/* ---- flight.c ---- */

extern const class_info flight_class;
void attach_flight(const tick *t, const variant *body, const hensa_projectile *projectile, const hensa_shot *shot);

/* ---- line_of_fire.c, debug_arc.c ---- */

const hensa_world *line_of_fire(const tick *t);                 /* NULL if it is off */
void draw_debug_arc(const tick *t, const hensa_gunner *gunner); /* NULL hides it */
