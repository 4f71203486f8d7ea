/* One weapon's choice of where to put its blast. */
#pragma once

#include "crowd.h"
#include "weapon.h"

/* Takes the damage off the health of all that it catches. The crowd must not be empty. */
HN_INTERNAL void hn_assign_blast(hn_weapon *weapon, hn_crowd *crowd, hensa_order *order);
