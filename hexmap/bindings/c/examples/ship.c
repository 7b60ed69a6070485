// Usage: ship FOLDER ZONE OUT.ppm
// Generates a zone, flies a ship through it along a path, and draws the flight. The zone and its chunks are in FOLDER.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "hex_map.h"
#include "picture.h"
#include "read_file.h"

enum { MOST_STEPS = 36, MOST_FRAMES = 1000, SPEED = 30, HALF_SHIP = 20, UNITS_PER_PIXEL = 6 };

typedef struct {
    const char *path;
    char *latest;
} folder;

static bool find_file(void *user, const char *name, const void **bytes, size_t *length) {
    folder *maps = user;
    char path[4096];
    if (snprintf(path, sizeof path, "%s/%s", maps->path, name) >= (int)sizeof path) return false;
    free(maps->latest);
    *bytes = maps->latest = read_file(path, length);
    return maps->latest != NULL;
}

// Lists the way to the farthest cell that is within reach of the middle, and gives its length.
static size_t plan(hx_cell way[MOST_STEPS + 1], hx_error *error) {
    static hx_reached range[3 * MOST_STEPS * (MOST_STEPS + 1) + 1];
    const hx_cell start = HexMap_world_to_hex(0, 0);
    hx_navigator *navigator;
    hx_path path;
    size_t reached = 0, length = 0;
    if (hx_navigator_new(&navigator, error) == HX_OK &&
        hx_navigator_movement_range(navigator, HexMap_world(), start, MOST_STEPS, NULL, NULL, range,
                                    sizeof range / sizeof *range, &reached, error) == HX_OK &&
        reached > 0) {
        hx_navigator_find_path(navigator, HexMap_world(), start, range[reached - 1].cell, HX_UNLIMITED, HX_UNLIMITED, NULL,
                               NULL, &path, way, MOST_STEPS + 1, &length, error);
    }
    hx_navigator_free(navigator);
    return length;
}

// Steers toward the last cell of the way that is in sight, slides along the walls, and gives the number of frames.
static size_t fly(const hx_cell *way, size_t length, hx_point trail[MOST_FRAMES]) {
    hx_point ship = {0, 0}, aim;
    size_t frames = 0;
    for (size_t next = 0; frames < MOST_FRAMES;) {
        trail[frames++] = ship;
        for (; next + 1 < length; next++) {
            HexMap_hex_to_world(way[next + 1].q, way[next + 1].r, &aim.x, &aim.y);
            if (HexMap_line_test_hit(ship.x, ship.y, aim.x, aim.y, NULL, NULL)) break;
        }
        HexMap_hex_to_world(way[next].q, way[next].r, &aim.x, &aim.y);
        const double distance = hypot(aim.x - ship.x, aim.y - ship.y), share = SPEED / fmax(distance, SPEED);
        hx_slide slide;
        if (distance < 1 ||
            hx_world_move_and_slide_box(HexMap_world(), ship.x - HALF_SHIP, ship.y + HALF_SHIP, ship.x + HALF_SHIP, ship.y - HALF_SHIP,
                               (aim.x - ship.x) * share, (aim.y - ship.y) * share, &slide, NULL) != HX_OK) {
            break;
        }
        ship = (hx_point){ship.x + slide.offset.x, ship.y + slide.offset.y};
    }
    return frames;
}

static void square(picture *image, hx_point center, double half, hx_color color) {
    const float left = (float)(center.x - half), right = (float)(center.x + half);
    const float low = (float)(center.y - half), high = (float)(center.y + half);
    const hx_vertex corners[] = {{left, low, color}, {right, low, color}, {right, high, color}, {left, high, color}};
    picture_draw(image, corners, 4, (const uint16_t[]){0, 1, 2, 0, 2, 3}, 6);
}

static void draw(picture *image, const hx_point *trail, size_t frames) {
    const hx_point ship = trail[frames - 1], size = {PICTURE_WIDTH * UNITS_PER_PIXEL, PICTURE_HEIGHT * UNITS_PER_PIXEL};
    const hx_point corner = {(ship.x - size.x) / 2, (ship.y - size.y) / 2};
    HexMap_set_backend(picture_draw, NULL, image);

    image->scale = (hx_point){1.0 / UNITS_PER_PIXEL, -1.0 / UNITS_PER_PIXEL};
    image->shift = (hx_point){0, PICTURE_HEIGHT};
    HexMap_render((Rectangle){corner.x, corner.y + size.y, corner.x + size.x, corner.y});
    for (size_t frame = 0; frame < frames; frame++) {
        square(image, (hx_point){trail[frame].x - corner.x, trail[frame].y - corner.y},
               frame + 1 < frames ? UNITS_PER_PIXEL : HALF_SHIP, (hx_color){255, 220, 90, 255});
    }

    image->scale = (hx_point){1, 1};
    image->shift = (hx_point){0, 0};
    square(image, (hx_point){80, 80}, 72, (hx_color){110, 110, 130, 255});
    HexMap_render_minimap((float)ship.x, (float)ship.y, 10, 10, 140, 14000);
}

int main(int count, char **arguments) {
    if (count != 4) return fputs("usage: ship FOLDER ZONE OUT.ppm\n", stderr), 1;
    static picture image;
    static hx_point trail[MOST_FRAMES];
    folder maps = {arguments[1], NULL};
    hx_cell way[MOST_STEPS + 1];
    hx_error error;
    const void *zone;
    size_t length, steps;
    if (!find_file(&maps, arguments[2], &zone, &length)) return 1;

    bool is_done = HexMap_load(zone, length, find_file, &maps, &error) && (steps = plan(way, &error)) > 0;
    if (is_done) {
        const size_t frames = fly(way, steps, trail);
        const hx_point ship = trail[frames - 1];
        const HexCoord cell = HexMap_world_to_hex(ship.x, ship.y);
        printf("after %zu frames the ship is %llu cells from its goal\n", frames,
               (unsigned long long)hx_cell_distance(cell, way[steps - 1]));
        draw(&image, trail, frames);
        is_done = picture_save(&image, arguments[3]);
    } else {
        fprintf(stderr, "%s: %s\n", arguments[2], error.status == HX_OK ? "the middle is a wall" : error.message);
    }
    free(maps.latest);
    HexMap_shutdown();
    return !is_done;
}
