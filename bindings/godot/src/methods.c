/* The two ways in which Godot calls a method, and the call of a library function. */
#include "api.g.h"

int required_arguments(const method *m) {
    int count = m->arguments.count;
    while (count > 0 && !m->property && m->arguments.items[count - 1].is_optional)
        count--;
    return count;
}

/* NULL if GDScript would not convert it. */
static const variant *convert(scope *s, const variant *value, GDExtensionVariantType wanted) {
    GDExtensionVariantType type = type_of(value);
    if (type == wanted || wanted == TYPE(NIL) || (type == TYPE(NIL) && wanted == TYPE(OBJECT)))
        return value;
    return godot.variant_can_convert_strict(type, wanted) ? construct(s, wanted, value) : NULL;
}

void call_with_variants(void *called, GDExtensionClassInstancePtr self, const GDExtensionConstVariantPtr *arguments,
                        GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError *error) {
    const method *m = called;
    if (count > m->arguments.count || count < required_arguments(m)) {
        bool is_over = count > m->arguments.count;
        error->error = is_over ? GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS : GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS;
        error->expected = is_over ? m->arguments.count : required_arguments(m);
        return;
    }
    scope s;
    begin_scope(&s);
    const variant **converted = scratch(&s, (size_t)count * sizeof(void *));
    error->error = GDEXTENSION_CALL_OK;
    for (int i = 0; i < count && error->error == GDEXTENSION_CALL_OK; i++) {
        GDExtensionVariantType wanted = m->arguments.items[i].type;
        converted[i] = convert(&s, arguments[i], wanted);
        if (!converted[i])
            *error = (GDExtensionCallError){GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, i, (int32_t)wanted};
    }
    if (error->error == GDEXTENSION_CALL_OK)
        assign(result, m->run(&(call){&s, m, self, converted, (int)count}));
    end_scope(&s);
}

/* `result` already holds a value of the field's type. */
static void give_result(const field *f, const variant *value, void *result) {
    if (f->type == TYPE(NIL)) {
        assign(result, value);
    } else if (f->type == TYPE(OBJECT)) {
        GDExtensionObjectPtr object = NULL;
        if (type_of(value) == TYPE(OBJECT))
            godot.unwrap[TYPE(OBJECT)](&object, (variant *)value);
        if (f->kind == KIND_NODE)
            *(GDExtensionObjectPtr *)result = object;
        else
            godot.ref_set_object(result, object);
    } else if (type_of(value) == f->type) {
        if (godot.destroy[f->type])
            godot.destroy[f->type](result);
        godot.unwrap[f->type](result, (variant *)value);
    }
}

void call_with_pointers(void *called, GDExtensionClassInstancePtr self, const GDExtensionConstTypePtr *arguments,
                        GDExtensionTypePtr result) {
    const method *m = called;
    scope s;
    begin_scope(&s);
    const variant **wrapped = scratch(&s, (size_t)m->arguments.count * sizeof(void *));
    for (int i = 0; i < m->arguments.count; i++) {
        GDExtensionVariantType type = m->arguments.items[i].type;
        if (type == TYPE(OBJECT))
            wrapped[i] = from_object(&s, arguments[i] ? *(const GDExtensionObjectPtr *)arguments[i] : NULL);
        else
            wrapped[i] = type == TYPE(NIL) ? arguments[i] : wrap(&s, type, arguments[i]);
    }
    const variant *value = m->run(&(call){&s, m, self, wrapped, m->arguments.count});
    if (m->result.kind != KIND_NONE)
        give_result(&m->result, value, result);
    end_scope(&s);
}

/* ---- Library functions ---- */

/* False if an argument is refused. `memory` is what a tracker is to have, if the call succeeds. */
static bool fill_frame(const call *c, void *frame, const variant **memory) {
    const method *m = c->method;
    if (c->self)
        *(void **)member_at(frame, m->subject.offset) = assemble(c->scope, c->self);
    for (int i = 0; i < c->count; i++) {
        const field *f = &m->arguments.items[i];
        if (!accepts(c->scope, f, c->arguments[i]))
            return false;
        pack(c->scope, f, c->arguments[i], frame);
        if (f->kind == KIND_MEMORY && c->self && as_int(c->arguments[i]) > 0) {
            /* A script has no sizeof, so a size that is too small gets the least that will do. */
            uint32_t *size = member_at(frame, f->offset);
            *size = *size < sizeof(hensa_tracker) ? (uint32_t)sizeof(hensa_tracker) : *size;
            *memory = new_packed(c->scope, TYPE(PACKED_BYTE_ARRAY), *size);
            *(void **)member_at(frame, m->subject.offset) = packed_items(*memory);
        }
    }
    return true;
}

static void make_room_for_arrays(const call *c, void *frame) {
    FOR_EACH (field, f, c->method->outputs) {
        if (f->kind == KIND_POINTS || f->kind == KIND_LIST) {
            uint32_t *count = member_at(frame, f->partner);
            *count = *count <= MOST_ITEMS ? *count : 0; /* which the library refuses */
            *(void **)member_at(frame, f->offset) =
                scratch(c->scope, *count * (f->kind == KIND_LIST ? f->of->size : sizeof(hensa_vec3)));
        }
    }
}

/* It is empty after invalid input. */
static const variant *list_of(scope *s, const field *f, const void *frame, hensa_status status) {
    const variant *list = construct(s, TYPE(ARRAY), NULL);
    const char *items = *(const char *const *)member_at(frame, f->offset);
    const bool are_orders = f->of == &HensaOrder2D || f->of == &HensaOrder3D; /* each has a status of its own */
    for (uint32_t i = 0; status >= 0 && i < *(const uint32_t *)member_at(frame, f->partner); i++) {
        const void *item = items + i * f->of->size;
        CALL(s, list, "append", new_object(s, f->of, item, are_orders ? ((const hensa_order *)item)->status : status));
    }
    return list;
}

/* Gives the object a new Array for each that the library has filled, such as a gunner's volley. It is empty
 * unless the call was a hit. */
static void collect_lists(scope *s, instance *self, const void *data, hensa_status status) {
    FOR_EACH (field, f, self->of->properties)
        if (f->is_written)
            assign(&self->slots[f->slot], status == HENSA_HIT ? list_of(s, f, data, status) : &nil);
}

static void store_changes(const call *c, const void *frame, hensa_status status) {
    const method *m = c->method;
    if (c->self && !m->subject.is_read_only) {
        const void *subject = *(void **)member_at(frame, m->subject.offset);
        store(c->self, subject);
        collect_lists(c->scope, c->self, subject, status);
    }
    for (int i = 0; i < c->count; i++) {
        const field *f = &m->arguments.items[i];
        bool is_changed = f->kind == KIND_FILLED || (f->kind == KIND_LINK && !f->is_read_only);
        instance *object = is_changed ? instance_in(c->arguments[i], f->of) : NULL;
        if (object) {
            store(object, f->kind == KIND_FILLED ? member_at(frame, f->offset) : *(void **)member_at(frame, f->offset));
            object->status = status;
        }
    }
}

static const variant *output_of(scope *s, const field *f, const void *frame, hensa_status status) {
    if (f->kind == KIND_LIST)
        return list_of(s, f, frame, status);
    return f->kind == KIND_PART ? new_object(s, f->of, member_at(frame, f->offset), status) : unpack(s, f, frame);
}

static const variant *result_of(scope *s, const method *m, const void *frame, hensa_status status) {
    if (m->outputs.count <= 1)
        return m->outputs.count == 0 ? from_int(s, status) : output_of(s, m->outputs.items, frame, status);
    const variant *dictionary = construct(s, TYPE(DICTIONARY), NULL);
    set_item(dictionary, from_text(s, "status"), from_int(s, status));
    FOR_EACH (field, f, m->outputs)
        set_item(dictionary, from_text(s, f->name), output_of(s, f, frame, status));
    return dictionary;
}

/* Where a struct of that class has its `fault`, or NULL. */
static const int32_t *fault_member(const class_info *of, const void *data) { /* NOLINT(misc-no-recursion): as store */
    const int32_t *found = NULL;
    FOR_EACH (field, f, of->properties) {
        if (f->kind == KIND_FAULT)
            return member_at(data, f->offset);
        if (f->kind == KIND_PART && !found)
            found = fault_member(f->of, member_at(data, f->offset));
    }
    return found;
}

static int32_t fault_in_argument(const field *f, const void *frame) {
    const void *data = f->kind == KIND_LINK ? *(const void *const *)member_at(frame, f->offset) : NULL;
    return data ? hensa_fault_in(f->of->struct_name, data) : 0;
}

/* A shot, a steering or an order says which field it is. With no such output, each struct is checked. */
static int32_t fault_of_call(const call *c, const void *frame) {
    const method *m = c->method;
    FOR_EACH (field, f, m->outputs) {
        const void *member = member_at(frame, f->offset);
        bool has_items = f->kind == KIND_LIST && *(const uint32_t *)member_at(frame, f->partner) > 0;
        const void *first = has_items ? *(const void *const *)member : f->kind == KIND_PART ? member : NULL;
        const int32_t *fault = first ? fault_member(f->of, first) : NULL;
        if (fault)
            return *fault;
    }
    int32_t fault = fault_in_argument(&m->subject, frame);
    FOR_EACH (field, f, m->arguments)
        fault = fault ? fault : fault_in_argument(f, frame);
    return fault;
}

void report_fault(scope *s, const char *where, const char *field_name, hensa_status status) {
    push_error(JOIN(s, where, ": ", field_name, *field_name ? ": " : "", hensa_status_message(status), " (",
                    hensa_status_name(status), ")"));
}

const variant *call_library(const call *c) {
    scope *s = c->scope;
    const method *m = c->method;
    const variant *memory = NULL;
    void *frame = scratch(s, m->frame_size);
    bool is_filled = fill_frame(c, frame, &memory);
    make_room_for_arrays(c, frame);
    if (!is_filled)
        return result_of(s, m, frame, HENSA_INVALID_NULL);
    m->invoke(frame);
    if (*(hensa_status *)frame == HENSA_INVALID_SCRATCH) {
        hensa_scratch *room = member_at(frame, m->scratch);
        room->capacity = room->needed;
        room->memory = scratch(s, room->capacity);
        m->invoke(frame);
    }
    hensa_status status = *(hensa_status *)frame;
    if (status < 0) {
        report_fault(s, m->name, hensa_fault_name(fault_of_call(c, frame)), status);
    } else if (memory) {
        assign(&c->self->slots[0], memory);
    }
    store_changes(c, frame, status);
    return result_of(s, m, frame, status);
}
