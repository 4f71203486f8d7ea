#include "parabola_pass.h"

/* Newton's method usually takes five steps. From far away, each step covers only a third of what is left. */
#define MOST_PASS_STEPS 64

/* A step under this share of the time is the last. The distance is level there, so its error is far smaller still. */
#define LAST_PASS_STEP 1e-4

typedef struct parabola_path {
    hn_vec start, velocity, acceleration;
} parabola_path;

static hn_vec parabola_place(const parabola_path *path, double t) {
    return hn_add_scaled(path->start, hn_add_scaled(path->velocity, path->acceleration, t / 2), t);
}

/* The slope of the squared distance is a cubic, which bends one way before the vertex and the other way after it. So
 * Newton's method, from outside, comes straight to the dip on that side of the vertex, if there is one. */
static double dip_towards_vertex(const parabola_path *path, double t, double vertex) {
    for (int i = 0; i < MOST_PASS_STEPS; i++) {
        const hn_vec place = parabola_place(path, t), velocity = hn_add_scaled(path->velocity, path->acceleration, t);
        const double curve = hn_dot(velocity, velocity) + hn_dot(place, path->acceleration);
        if (!(curve > 0))
            break;
        const double step = hn_dot(place, velocity) / curve;
        if (step * (t - vertex) < 0 || hn_abs(step) > hn_abs(t - vertex))
            break;
        t -= step;
        if (hn_abs(step) <= LAST_PASS_STEP * hn_abs(t))
            break;
    }
    return t;
}

HN_INTERNAL double hn_parabola_pass(hn_vec start, hn_vec velocity, hn_vec acceleration, double end) {
    const parabola_path path = {start, velocity, acceleration};
    const double squared_pull = hn_dot(acceleration, acceleration), squared_speed = hn_dot(velocity, velocity);
    double dips[2] = {squared_speed > 0 ? -hn_dot(start, velocity) / squared_speed : 0, 0};
    if (squared_pull > 0) {
        /* This long before and after the vertex, the acceleration outweighs the rest. */
        const double vertex = -hn_dot(velocity, acceleration) / squared_pull;
        const double span = 2 * hn_sqrt(hn_length(parabola_place(&path, vertex)) / hn_sqrt(squared_pull));
        dips[0] = dip_towards_vertex(&path, vertex - span, vertex);
        dips[1] = dip_towards_vertex(&path, vertex + span, vertex);
    }
    return hn_min(hn_length(parabola_place(&path, hn_clamp(dips[0], 0, end))),
                  hn_length(parabola_place(&path, hn_clamp(dips[1], 0, end))));
}
