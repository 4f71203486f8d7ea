/* One weapon's choice of a target. */
#pragma once

#include "crowd.h"
#include "weapon.h"

/* Takes the damage off the health of the target that it chooses. The crowd must not be empty. */
HN_INTERNAL void hn_assign_target(hn_weapon *weapon, hn_crowd *crowd, hensa_order *order);
