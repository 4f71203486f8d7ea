/* Scenes of the self test: creeps on a path, and many weapons at once. */
#include "scenes.h"

/* Creeps on a path and off it. */
typedef struct scene_creeps {
    struct {
        hensa_vec3 position, velocity;
        float speed, value, time;
        int32_t next;
    } all[HN_WORKLOAD_ROWS];
    hensa_vec3 waypoints[4];
    hensa_path path;
} scene_creeps;

static void draw_creeps(hn_workload *w, uint32_t index, scene_creeps *creeps) {
    hn_fill(creeps, 0, sizeof *creeps);
    for (size_t i = 0; i < 4; i++)
        creeps->waypoints[i] = hn_draw_vector(w, 50);
    for (size_t i = 0; i < HN_WORKLOAD_ROWS; i++) {
        creeps->all[i].position = hn_draw_vector(w, 50);
        creeps->all[i].velocity = hn_draw_vector(w, 8);
        creeps->all[i].speed = hn_draw_between(w, 0, 30);
        creeps->all[i].value = hn_draw_between(w, -0.2f, 2);
        creeps->all[i].next = (int32_t)hn_draw_below(w, 5) - 1;
    }
    const hensa_path path = {creeps->all[0].position, 9, creeps->waypoints, 4, index / 2 % 2};
    creeps->path = path;
    hn_spoil_one(w, creeps->all, sizeof creeps->all);
}

static hensa_input creep_input(const scene_creeps *creeps, const void *first) {
    hensa_input input = {first, sizeof *creeps->all};
    return input;
}

HN_NOINLINE void hn_try_path_batch(hn_workload *w, uint32_t index, int32_t simd) {
    scene_creeps creeps;
    hensa_batch batch;
    const hensa_output time = {&creeps.all->time, sizeof *creeps.all};
    draw_creeps(w, index, &creeps);
    hn_fill(&batch, 0, sizeof batch);
    hn_draw_scene(w, 5 * index + 2, &batch.common);
    batch.target_position = hensa_input3_of(&creeps.all->position, sizeof *creeps.all);
    batch.path = &creeps.path;
    batch.path_speed = creep_input(&creeps, &creeps.all->speed);
    batch.next_waypoint = creep_input(&creeps, &creeps.all->next);
    batch.time = time;
    batch.impact = hensa_output3_of(&creeps.all->velocity, sizeof *creeps.all);
    batch.simd = simd;
    HN_RECORD_CALL(w, hensa_aim_batch(&batch, 0, HN_WORKLOAD_ROWS), creeps.all);
}

HN_NOINLINE void hn_try_weapons(hn_workload *w, uint32_t index) {
    scene_creeps creeps;
    hensa_weapon weapons[3];
    hensa_order orders[3];
    draw_creeps(w, index, &creeps);
    hn_fill(weapons, 0, sizeof weapons);
    for (uint32_t i = 0; i < 3; i++) {
        hn_draw_scene(w, 5 * (index + 3 * i) + 2 * (index % 2), &weapons[i].query);
        hn_fill(&weapons[i].query.target, 0, sizeof(hensa_target));
        weapons[i].prefer = (int32_t)(index + i) % 4;
        weapons[i].range = hn_draw_option(w, 120);
        weapons[i].damage = 1;
    }
    hensa_skill skill;
    hensa_random generator = {w->seed, 0};
    hn_fill(&skill, 0, sizeof skill);
    skill.spread = 0.01f;
    skill.lag = hn_draw_option(w, 0.2f);
    weapons[1].skill = &skill;
    weapons[1].random = &generator;
    weapons[0].blast_radius = index % 4 == 3 ? 12.0f : 0.0f;
    HN_RECORD_CALL(w, hensa_salvo(weapons, 3, &creeps.path, NULL, orders), orders);

    hensa_crowd crowd;
    unsigned char memory[160 * HN_WORKLOAD_ROWS + 256];
    hensa_scratch scratch = {memory, sizeof memory, 0};
    hn_fill(&crowd, 0, sizeof crowd);
    crowd.count = HN_WORKLOAD_ROWS;
    crowd.position = hensa_input3_of(&creeps.all->position, sizeof *creeps.all);
    crowd.velocity = hensa_input3_of(&creeps.all->velocity, sizeof *creeps.all);
    crowd.path = &creeps.path;
    crowd.path_speed = creep_input(&creeps, &creeps.all->speed);
    crowd.next_waypoint = creep_input(&creeps, &creeps.all->next);
    crowd.health = crowd.value = creep_input(&creeps, &creeps.all->value);
    const hensa_mover mover = {hn_weaving_target, w, 4 * w->unit};
    const hensa_crowd_motion motion = {1, &mover, NULL};
    crowd.motions = &motion;
    crowd.motion_count = index % 2;
    HN_RECORD_CALL(w, hensa_assign(weapons, 3, &crowd, NULL, &scratch, orders), orders);
}
