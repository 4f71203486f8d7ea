/* Times many guns so that their shots land together. It picks the landing that the most guns can make, and of those
 * the soonest. A gun that cannot make it is left out, and does not hold up the others. */
#pragma once

#include "weapon.h"

/* Checks and reads one weapon, with its target. If that is invalid, it writes the order and returns false. */
typedef bool hn_weapon_reader(const void *context, uint32_t index, hn_weapon *weapon, hensa_order *order);

/* There is no memory to keep the weapons in, so each is read again for each landing that is tried. */
HN_INTERNAL void hn_plan_salvo(hn_weapon_reader *read, const void *context, uint32_t count, hensa_order *orders);
