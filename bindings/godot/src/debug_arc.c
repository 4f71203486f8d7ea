/* The line that shows what a gunner intends. */
#include "gunner.h"

#define ARC_POINTS 33

/* Godot's Mesh.PrimitiveType, Mesh.ArrayType, BaseMaterial3D.ShadingMode and GeometryInstance3D's shadows. */
enum { PRIMITIVE_LINE_STRIP = 2, ARRAY_VERTEX = 0, ARRAY_MAX = 13, SHADING_MODE_UNSHADED = 0, SHADOW_CASTING_OFF = 0 };

static const variant *new_arc(const tick *t) {
    scope *s = t->scope;
    const variant *arc = new_engine_object(s, t->dimensions == 2 ? "Line2D" : "MeshInstance3D");
    set(arc, "top_level", from_bool(s, true));
    if (t->dimensions == 2) {
        set(arc, "width", from_float(s, 2));
    } else {
        const variant *material = new_engine_object(s, "StandardMaterial3D");
        set(material, "shading_mode", from_int(s, SHADING_MODE_UNSHADED));
        set(arc, "material_override", material);
        set(arc, "cast_shadow", from_int(s, SHADOW_CASTING_OFF));
        set(arc, "mesh", new_engine_object(s, "ArrayMesh"));
    }
    add_internal_child(s, t->self, arc);
    t->node->debug_arc = id_of(arc);
    return arc;
}

static hensa_status find_points(const hensa_gunner *gunner, const hensa_shot *shot, hensa_vec3 *points) {
    if (gunner->environment)
        return hensa_shot_points_in(&gunner->query.projectile, gunner->environment, shot, points, ARC_POINTS);
    return hensa_shot_points(&gunner->query.projectile, shot, points, ARC_POINTS);
}

void draw_debug_arc(const tick *t, const hensa_gunner *gunner) {
    static const float green[] = {0.3f, 1, 0.45f, 1}, red[] = {1, 0.3f, 0.25f, 1};
    scope *s = t->scope;
    const variant *arc = from_id(s, t->node->debug_arc);
    hensa_vec3 points[ARC_POINTS];
    bool is_drawn = gunner && t->node->debug_draw && find_points(gunner, &t->node->shot, points) == HENSA_OK;
    if (!is_drawn) {
        if (id_of(arc))
            set(arc, "visible", from_bool(s, false));
        return;
    }
    if (!id_of(arc))
        arc = new_arc(t);
    set(arc, "visible", from_bool(s, true));
    hensa_status status = t->node->status;
    bool is_on = status == HENSA_HIT || status == HENSA_RELOADING || status == HENSA_READY;
    const variant *colour = wrap(s, TYPE(COLOR), is_on ? green : red);
    const variant *line = from_points(s, t->dimensions, points, ARC_POINTS);
    if (t->dimensions == 2) {
        set(arc, "points", line);
        set(arc, "default_color", colour);
        return;
    }
    const variant *mesh = get(s, arc, "mesh"), *arrays = new_packed(s, TYPE(ARRAY), ARRAY_MAX);
    set_item(arrays, from_int(s, ARRAY_VERTEX), line);
    CALL(s, mesh, "clear_surfaces");
    CALL(s, mesh, "add_surface_from_arrays", from_int(s, PRIMITIVE_LINE_STRIP), arrays);
    set(get(s, arc, "material_override"), "albedo_color", colour);
}
