// Usage: to_flash ZONE > map.h
// Prints a zone's layout and walls as C constants, with 256 whole units to each of its own.
#include <hexarchy.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "read_file.h"

static void print(const hx_int_layout *layout, const hx_bit_plane *walls) {
    puts("static const uint64_t MAP_WORDS[] = {");
    for (size_t at = 0; at < walls->word_count; at++) printf("    0x%016" PRIX64 "u,\n", walls->words[at]);
    printf("};\nstatic const hx_bit_plane MAP_WALLS = {MAP_WORDS, %zu, {%d, %d}, %u, %u, %d};\n", walls->word_count,
           walls->min.q, walls->min.r, walls->width, walls->height, walls->outside_is_solid);
    printf("static const hx_int_layout MAP_LAYOUT = {%u, %u, {%d, %d}, {%d, %d}, {%d, %d}};\n", layout->orientation,
           layout->y_axis, layout->spacing.x, layout->spacing.y, layout->origin.x, layout->origin.y, layout->origin_cell.q,
           layout->origin_cell.r);
}

int main(int count, char **arguments) {
    if (count != 2) return fputs("usage: to_flash ZONE > map.h\n", stderr), 1;
    size_t length;
    char *bytes = read_file(arguments[1], &length);
    if (!bytes) return 1;
    hx_world *world;
    hx_int_layout layout;
    hx_bit_plane walls;
    hx_error error;
    if (hx_world_parse(bytes, length, &world, &error) == HX_OK &&
        (!hx_world_needs_generation(world) || hx_world_generate(world, NULL, NULL, &error) == HX_OK) &&
        hx_world_in_whole_units(world, 256, &layout, &walls, &error) == HX_OK) {
        print(&layout, &walls);
    } else {
        fprintf(stderr, "%s: %s\n", arguments[1], error.message);
    }
    hx_world_free(world);
    free(bytes);
    return error.status != HX_OK || fflush(stdout) != 0;
}
