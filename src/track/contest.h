/* The contest between the leads: how often a shot by each would have hit, in each situation and at each horizon.
 *
 * A target that is only nearer or farther than expected is still hit, so the winner depends on the line of fire. A
 * tracker does not know that until it is asked. So it counts the hits of a shot along each axis, and mixes those. */
#pragma once

#include "bands.h"
#include "leads.h"

/* The ways of judging a trial. The first three are shots along the axes. The last is for the place itself: its hits
 * are the forecasts that were close to the target's centre. */
enum { HN_PLACE_VIEW = 3, HN_VIEWS };

typedef struct hn_tally {
    uint8_t hits[HN_VIEWS][HN_LEADS];
    uint8_t favourite[HN_VIEWS]; /* one more than the simple lead that has clearly beaten the default, or 0 */
    uint8_t trials;
} hn_tally;

typedef struct hn_contest {
    hn_tally tallies[HN_SITUATIONS][HN_BANDS];
} hn_contest;

/* What a lead is wanted for. */
typedef struct hn_question {
    hn_situation situation;
    hn_band band;
    hn_lead default_lead;
    hn_vec line_of_fire; /* a unit vector; zero asks where the target will be */
} hn_question;

typedef struct hn_choice {
    hn_lead lead;
    hn_lead simple; /* the best but for HN_LEAD_HABIT, which starts from it */
    hn_lead rival;  /* the second best */
    double share;   /* of the way from the lead to its rival to aim: 0 unless they nearly tie, and at most a half */
} hn_choice;

HN_INLINE hn_choice hn_choice_of(hn_lead lead, hn_lead simple) {
    hn_choice choice = {lead, simple, simple, 0};
    return choice;
}

/* Counts one trial, in the tallies of its situation. `misses` are in radii, for each of the first `count` leads. */
HN_INTERNAL void hn_count_trial(hn_tally *tallies, int band, const hn_vec *misses, int count, hn_lead default_lead);

/* The simple lead that is ahead in the nearest band and view. It is quick to find, and usually what is chosen. */
HN_INTERNAL hn_lead hn_favourite_lead(const hn_contest *contest, const hn_question *question);

/* Chooses among the first `count` leads. */
HN_INTERNAL hn_choice hn_choose_lead(const hn_contest *contest, const hn_question *question, int count);

/* How often the lead has hit on the question's line of fire, or has been at about the right place. */
HN_INTERNAL double hn_hit_rate(const hn_contest *contest, const hn_question *question, hn_lead lead);
