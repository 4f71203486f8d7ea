"""Adds one of each form to the header in the current folder, as a later version might."""

import re
from pathlib import Path

ADDED = {
    "projectile": "float test_speed; /* grown on a projectile */ hensa_vec3 test_up;",
    "skill": "float test_nerve;",
    "gunner": "const struct hensa_test_walls *test_walls; const struct hensa_test_field *test_field;",
}
DECLARED = """
typedef struct hensa_test_plane {
    hensa_vec3 normal;
} hensa_test_plane;

typedef struct hensa_test_walls {
    const hensa_test_plane *planes; /* @array(count) */
    uint32_t count;
} hensa_test_walls;

typedef void (*hensa_test_fn)(void *context, const hensa_vec3 *position, float time, hensa_vec3 *pull);

typedef struct hensa_test_field {
    hensa_test_fn pull;
    void *context;
} hensa_test_field;

HENSA_API hensa_status hensa_test_read(const hensa_gunner *gunner, float time, float *sum, hensa_vec3 *pull);

"""

path = Path("include/hensa.h")
text = path.read_text()
for struct, fields in ADDED.items():
    text = text.replace(f"}} hensa_{struct};", f"    {fields}\n}} hensa_{struct};")
path.write_text(re.sub(r"(?=HENSA_API uint32_t hensa_version)", DECLARED, text))
