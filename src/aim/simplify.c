#include "simplify.h"

#include "../fast/query.h"

HN_INTERNAL bool hn_simplify(hensa_query *query) {
    if (hn_is_zero(hn_read3(&query->target.floor.normal)))
        hn_fill(&query->target.floor, 0, sizeof query->target.floor);
    if (query->lob.kind == HENSA_LOB_NONE) {
        query->lob.value = 0;
        query->up = hensa_v3(0, 0, 0);
    }
    if (query->arc == HENSA_ARC_LEAST || hn_unknown_bits(query) != 0)
        return false;
    for (size_t input = 0; input < HN_INPUTS; input++) {
        char *at = (char *)query + hn_input_offset(input);
        if (input != HN_IN_ARC && hn_absf(hn_load_float(at)) < HN_TINY)
            hn_fill(at, 0, sizeof(float));
    }
    return true;
}
