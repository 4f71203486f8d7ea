/* Checks each field of a struct by itself, against its rule in fields.h. They do not follow pointers, or look inside
 * a struct that has a list of its own. A null struct is a fault. */
#pragma once

#include "fault.h"
#include "fields.h"

/* NOLINTNEXTLINE(bugprone-macro-parentheses): `owner` is part of a name */
#define HN_DECLARE_CHECK(owner, FIELDS) HN_INTERNAL bool hn_check_##owner##_fields(hn_fault *, const hensa_##owner *);
HN_STRUCTS(HN_DECLARE_CHECK)
