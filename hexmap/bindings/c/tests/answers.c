// Usage: answers ZONE ANSWERS. Checks that the library gives every answer in a file of reference answers.
#include <math.h>

#include "../examples/read_file.h"
#include "check.h"

static hx_world *world;
static hx_navigator *navigator;
static hx_cell cells[1 << 14];

static hx_cell cell_of(const double *numbers) { return CELL((int32_t)numbers[0], (int32_t)numbers[1]); }

static void answer(const char *verb, const double *n, char *out) {
    hx_hit hit;
    hx_path path;
    hx_cell cell;
    size_t count, open = 0;
    strcpy(out, "clear");
    if (!strcmp(verb, "point")) {
        OK(hx_world_world_to_cell(world, n[0], n[1], &cell, NULL));
        sprintf(out, "%d %d %s", cell.q, cell.r, hx_world_point_is_solid(world, n[0], n[1]) ? "solid" : "open");
    } else if (!strcmp(verb, "box")) {
        // Left, top, right and bottom, with y up.
        if (hx_world_collide_box(world, n[0], n[3], n[2], n[1])) strcpy(out, "hit");
    } else if (!strcmp(verb, "ray")) {
        if (hx_world_line_test_hit(world, n[0], n[1], n[2], n[3], &hit)) {
            sprintf(out, "hit %f %d %d %f %f", hit.t, hit.cell.q, hit.cell.r, hit.normal.x, hit.normal.y);
        }
    } else if (!strcmp(verb, "sweep")) {
        if (hx_world_sweep_box(world, n[2], n[1], n[0], n[3], n[4], n[5], &hit)) {
            sprintf(out, "hit %f %f %f", hit.t, hit.normal.x, hit.normal.y);
        }
    } else if (!strcmp(verb, "path")) {
        OK(hx_navigator_find_path(navigator, world, cell_of(n), cell_of(n + 2), HX_UNLIMITED, HX_UNLIMITED, NULL, NULL, &path,
                                  cells, LENGTH(cells), &count, NULL));
        if (path.end == HX_PATH_GOAL) {
            sprintf(out, "%zu", count - 1);
        } else {
            strcpy(out, "none");
        }
    } else if (!strcmp(verb, "region")) {
        OK(hx_navigator_flood_fill(navigator, world, cell_of(n), cells, LENGTH(cells), &count, NULL));
        sprintf(out, "%zu", count);
    } else if (!strcmp(verb, "sight")) {
        OK(hx_navigator_field_of_view(navigator, world, cell_of(n), (uint32_t)n[2], cells, LENGTH(cells), &count, NULL));
        for (size_t at = 0; at < count; at++) open += !hx_world_cell_is_solid(world, cells[at]);
        sprintf(out, "%zu", open);
    } else {
        CHECK(!"the question is known");
    }
}

static bool agree(const char *got, const char *expected) {
    char a[64], b[64], *end;
    int a_length, b_length;
    for (; sscanf(got, "%63s%n", a, &a_length) == 1; got += a_length, expected += b_length) {
        if (sscanf(expected, "%63s%n", b, &b_length) != 1) return false;
        const double number = strtod(a, &end);
        if (*end ? strcmp(a, b) != 0 : !(fabs(number - strtod(b, &end)) <= 1e-5) || *end) return false;
    }
    return sscanf(expected, "%63s", b) != 1;
}

int main(int count, char **arguments) {
    CHECK(count == 3);
    size_t length, asked = 0, wrong = 0;
    char *zone = read_file(arguments[1], &length), line[512], verb[16], got[256];
    FILE *answers = fopen(arguments[2], "r");
    CHECK(zone && answers);
    OK(hx_world_parse(zone, length, &world, NULL));
    OK(hx_navigator_new(&navigator, NULL));
    while (fgets(line, sizeof line, answers)) {
        double n[6];
        CHECK(sscanf(line, "%15s %lf %lf %lf %lf %lf %lf", verb, n, n + 1, n + 2, n + 3, n + 4, n + 5) >= 3);
        answer(verb, n, got);
        asked++;
        if (!agree(got, strstr(line, "=>") + 2)) wrong++, printf("got %s for %s", got, line);
    }
    printf("%s: %zu of %zu answers agree\n", arguments[2], asked - wrong, asked);
    hx_navigator_free(navigator);
    hx_world_free(world);
    fclose(answers);
    free(zone);
    return wrong > 0 || asked == 0;
}
