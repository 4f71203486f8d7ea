#include "manoeuvres.h"

/* The square root of 2, less 1. Its multiples spread as evenly as hn_spread_share does, and apart from those. */
#define SILVER_SHARE 0.4142135623730951

#define HARDEST_DODGES 0.4 /* the share that hold nothing back */
#define VELOCITY_SPAN 3u   /* samples */

/* A steady change of velocity. Times count from the launch. */
typedef struct manoeuvre {
    hn_vec change;
    double start, duration;
} manoeuvre;

static void follow_manoeuvre(const manoeuvre *m, const hn_guess *course, const hn_room *room, hn_guess *guess) {
    double since = hn_max(guess->time - m->start, 0), spent = hn_min(since, m->duration);
    double done = m->duration > 0 ? spent / m->duration : 1;
    guess->position = hn_add_scaled(hn_add_scaled(course->position, course->velocity, guess->time - course->time),
                                    m->change, done * (since - 0.5 * spent));
    guess->velocity = hn_add_scaled(course->velocity, m->change, done);
    hn_confine(room, &guess->position, &guess->velocity);
}

static void meet_manoeuvre(const manoeuvre *m, const hn_guess *course, const hn_room *room, const hn_wave *wave,
                           hn_guesses *guesses) {
    hn_guess guess = *course;
    for (int round = 0; round < 3; round++) {
        guess.time = round == 0 ? guess.time : hn_meeting_time(wave, &guess);
        follow_manoeuvre(m, course, room, &guess);
    }
    hn_add_guess(guesses, wave, &guess, 1);
}

/* The index-th of a sequence that spreads over the circle square to `axis`, or with no axis over the sphere. It starts
 * from the line of fire, so that a volley turns with its scene. */
static hn_vec dodge_direction(hn_vec axis, hn_vec fire, int index) {
    bool is_free = hn_is_zero(axis);
    hn_vec pole = is_free ? fire : axis, side = hn_unit_or(hn_cross(pole, fire), hn_square_to(pole));
    double height = is_free ? 2 * hn_fraction_of(index * SILVER_SHARE) - 1 : 0;
    side = hn_turned_about(hn_unit(hn_reject(side, pole)), pole, 2 * HN_PI * hn_spread_share(index));
    return hn_add_scaled(hn_scale(side, hn_sqrt(1 - height * height)), pole, height);
}

/* How much velocity it can gain along `way` before it is at its top speed, or at its present one if that is more. */
static double room_in_speed(hn_vec velocity, hn_vec way, double top_speed) {
    double along = hn_dot(velocity, way);
    return hn_sqrt(along * along + hn_max(top_speed * top_speed - hn_dot(velocity, velocity), 0)) - along;
}

HN_INTERNAL void hn_guess_from_limits(const hensa_dodge *dodge, const hn_undodged *undodged, const hn_room *room,
                                      const hn_wave *wave, hn_guesses *guesses) {
    double acceleration = hn_read(dodge->acceleration), top_speed = hn_read(dodge->top_speed);
    hn_vec axis = hn_unit_or(hn_read3(&dodge->axis), hn_zero()), velocity = hn_reject(undodged->velocity, axis);
    int count = HN_MOST_GUESSES - guesses->count;
    for (int i = 0; i < count; i += 2) {
        hn_vec way = dodge_direction(axis, wave->direction, i / 2);
        double effort = hn_sqrt(hn_min((i + 1) / ((1 - HARDEST_DODGES) * count), 1));
        /* Each dodge has its opposite, so that a volley has no bias to one side. */
        for (int side = 0; side < 2 && i + side < count; side++, way = hn_scale(way, -1)) {
            double gain = acceleration * (undodged->warning + 2 * wave->time);
            if (top_speed > 0)
                gain = hn_min(room_in_speed(velocity, way, top_speed), acceleration > 0 ? gain : DBL_MAX);
            manoeuvre m = {hn_scale(way, effort * gain), -undodged->warning,
                           acceleration > 0 ? gain / acceleration : 0};
            meet_manoeuvre(&m, &undodged->course, room, wave, guesses);
        }
    }
}

HN_INTERNAL void hn_guess_from_samples(const hn_samples *samples, const hn_undodged *undodged, const hn_room *room,
                                       const hn_wave *wave, hn_guesses *guesses) {
    int count = HN_MOST_GUESSES - guesses->count;
    for (int i = 0; i < count; i++) {
        uint32_t back = (uint32_t)(hn_spread_share(i) * hn_max(samples->count - 2.0, 0));
        hn_vec velocity = hn_scale(hn_fit_samples(samples, HN_LINE, back, VELOCITY_SPAN).velocity, i % 2 ? -1 : 1);
        double start = hn_mix(-undodged->warning, wave->time, (i + 0.5) / count);
        manoeuvre m = {hn_sub(velocity, undodged->velocity), start, 0};
        meet_manoeuvre(&m, &undodged->course, room, wave, guesses);
    }
}
