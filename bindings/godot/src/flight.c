/* A hidden child of a projectile, which carries it if nothing else does, and frees it when its lifetime is over.
 * It goes on when the gunner is gone. */
#include "gunner.h"

#include "api.g.h"

#define MOST_PLOTTED_TICKS (1u << 20)

typedef struct flight {
    hensa_projectile projectile;
    hensa_shot shot;
    double time;
    int dimensions;
    bool carries;
    hensa_vec3 *plot; /* in an environment, its place at each tick from the launch */
    uint32_t plotted_ticks;
} flight;

/* A flight in an environment is only given from its launch, so the plot doubles whenever it runs out. */
static hensa_status follow_plot(scope *s, flight *f, instance *environment, hensa_vec3 *position, hensa_vec3 *heading) {
    float dt = f->projectile.step.dt;
    double ticks = f->time / dt;
    if (ticks >= MOST_PLOTTED_TICKS)
        return HENSA_OUT_OF_STEPS;
    uint32_t last = (uint32_t)ticks;
    if (last >= f->plotted_ticks) {
        hensa_shot shot = f->shot;
        uint32_t count = 2 * (last + 1);
        shot.time = (float)count * dt;
        if (f->plot)
            godot.mem_free(f->plot);
        f->plot = allocate((count + 1) * sizeof *f->plot);
        hensa_status status = hensa_shot_points_in(&f->projectile, assemble(s, environment), &shot, f->plot, count + 1);
        f->plotted_ticks = count;
        f->carries = status == HENSA_OK;
        if (!f->carries)
            return status;
    }
    hensa_vec3 from = f->plot[last], to = f->plot[last + 1];
    float share = (float)(ticks - last);
    *heading = hensa_v3(to.x - from.x, to.y - from.y, to.z - from.z);
    *position = hensa_v3(from.x + share * heading->x, from.y + share * heading->y, from.z + share * heading->z);
    return HENSA_OK;
}

static hensa_status locate(scope *s, instance *self, hensa_vec3 *position, hensa_vec3 *heading) {
    flight *f = self->data;
    instance *environment =
        instance_in(&self->slots[0], f->dimensions == 2 ? &HensaEnvironment2D : &HensaEnvironment3D);
    if (environment)
        return follow_plot(s, f, environment, position, heading);
    return hensa_shot_at(&f->projectile, &f->shot, (float)f->time, position, heading);
}

static void advance(scope *s, instance *carrier) {
    flight *f = carrier->data;
    const variant *self = from_object(s, carrier->object), *body = CALL(s, self, "get_parent");
    hensa_vec3 position, heading;
    f->time += as_float(CALL(s, self, "get_physics_process_delta_time"));
    if (f->carries && locate(s, carrier, &position, &heading) == HENSA_OK) {
        set(body, "global_position", from_vector(s, f->dimensions, position));
        set(body, "rotation", rotation_along(s, f->dimensions, heading, hensa_v3(0, 1, 0)));
    }
    /* A shot that arrives in its last moment needs one more step to be seen to hit. */
    if (f->projectile.lifetime > 0 && f->time > f->projectile.lifetime + 2 * f->projectile.step.dt)
        CALL(s, body, "queue_free");
}

static void notify_flight(instance *self, int32_t what) {
    if (what != NOTIFICATION_INTERNAL_PHYSICS_PROCESS)
        return;
    scope s;
    begin_scope(&s);
    advance(&s, self);
    end_scope(&s);
}

static void destroy_flight(instance *self) {
    const flight *f = self->data;
    if (f->plot)
        godot.mem_free(f->plot);
}

static const behaviour flight_behaviour = {.notify = notify_flight, .destroy = destroy_flight};
static class_state flight_state;
const class_info flight_class = {.name = "HensaFlight",
                                 .parent = "Node",
                                 .state = &flight_state,
                                 .size = sizeof(flight),
                                 .slots = 1, /* the environment, if any */
                                 .is_internal = true,
                                 .behaviour = &flight_behaviour};

void attach_flight(const tick *t, const variant *body, const hensa_projectile *projectile, const hensa_shot *shot) {
    flight launched = {.projectile = *projectile, .shot = *shot, .dimensions = t->dimensions};
    launched.carries = t->node->body.kind == PROJECTILE_CARRIED;
    const variant *child = new_object(t->scope, &flight_class, &launched, HENSA_OK);
    assign(&instance_in(child, &flight_class)->slots[0], &t->instance->slots[GUNNER_SLOT_ENVIRONMENT]);
    add_internal_child(t->scope, body, child);
    CALL(t->scope, child, "set_physics_process_internal", from_bool(t->scope, true));
}
