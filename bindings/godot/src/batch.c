/* A batch's or a crowd's packed arrays, used in place. */
#include "classes.h"

static void point_column(const field *f, const variant *array, void *data) {
    size_t lanes = f->type == TYPE(PACKED_VECTOR3_ARRAY) ? 3 : f->type == TYPE(PACKED_VECTOR2_ARRAY) ? 2 : 1;
    float *items = packed_items(array);
    for (size_t i = 0; i < lanes; i++) {
        hensa_output view = {items + i, (uint32_t)(lanes * sizeof *items)}; /* an input is laid out the same */
        memcpy((hensa_output *)member_at(data, f->offset) + i, &view, sizeof view);
    }
}

uint32_t bind_columns(scope *s, const char *where, instance *self, void *data, uint32_t otherwise) {
    const field *first = NULL;
    uint32_t count = otherwise;
    FOR_EACH (field, f, self->of->properties) {
        uint32_t length = f->kind == KIND_COLUMN_IN ? length_of(s, &self->slots[f->slot]) : 0;
        if (length == 0)
            continue;
        if (first && length != count) {
            push_error(JOIN(s, where, ": ", f->name, " has ", as_text(s, from_int(s, length)), " items, but ",
                            first->name, " has ", as_text(s, from_int(s, count))));
            return UINT32_MAX;
        }
        first = f;
        count = length;
        point_column(f, &self->slots[f->slot], data);
        keep(s, &self->slots[f->slot]); /* a callback may replace it */
    }
    FOR_EACH (field, f, self->of->properties) {
        if (f->kind != KIND_COLUMN_OUT)
            continue;
        assign(&self->slots[f->slot], new_packed(s, f->type, count));
        if (count > 0)
            point_column(f, &self->slots[f->slot], data);
    }
    return count;
}

const variant *aim_batch(const call *c) {
    scope *s = c->scope;
    hensa_batch *batch = assemble(s, c->self);
    uint32_t count = bind_columns(s, "aim", c->self, batch, 0);
    if (count == UINT32_MAX)
        return from_int(s, HENSA_INVALID_COUNT);
    hensa_status status = hensa_aim_batch(batch, 0, count);
    if (status < 0)
        report_fault(s, "aim", hensa_fault_name(batch->path ? hensa_fault_in("path", batch->path) : 0), status);
    return from_int(s, status);
}
