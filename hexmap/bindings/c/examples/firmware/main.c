// A game's logic without an allocator or floats. It prints the same on a Cortex-M0 and on a desktop.
#include <hexarchy.h>

#include "board.h"
#include "map.h" // Made by to_flash.

enum { UNIT = 256, HALF_SHIP = 20 * UNIT, SIGHT = 6, SEARCHED_CELLS = 128, MOST_CELLS = 127 };

static hx_int_map map;
static hx_path_search search;
static uint64_t search_memory[HX_PATH_SEARCH_BYTES(SEARCHED_CELLS) / sizeof(uint64_t)];
static uint64_t sight_memory[HX_SIGHT_BYTES(SIGHT) / sizeof(uint64_t)];
static hx_cell cells[MOST_CELLS];
static hx_visible_cell in_view[MOST_CELLS];

static void report(const char *what, int32_t number) {
    char text[13] = "", *first = &text[11];
    uint32_t rest = number < 0 ? 0 - (uint32_t)number : (uint32_t)number;
    *first = '\n';
    do *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0) *--first = '-';
    board_print(what);
    board_print(first);
}

static void check(hx_status status) {
    if (status == HX_OK) return;
    board_print(hx_status_message(status));
    board_exit(1);
}

int main(void) {
    check(hx_int_map_init(&map, &MAP_LAYOUT, &MAP_WALLS));

    hx_int_hit hit;
    if (hx_int_map_line_test_hit(&map, 0, 0, 900 * UNIT, 520 * UNIT, &hit)) report("a shot stops at x = ", hit.point.x / UNIT);

    hx_int_point ship = {0, 0};
    for (int frame = 0; frame < 120; frame++) {
        hx_int_slide slide;
        check(hx_int_map_move_and_slide_box(&map, ship.x - HALF_SHIP, ship.y - HALF_SHIP, ship.x + HALF_SHIP, ship.y + HALF_SHIP,
                                   7 * UNIT, 3 * UNIT, 120 * UNIT, &slide));
        ship = (hx_int_point){ship.x + slide.offset.x, ship.y + slide.offset.y};
    }
    report("the ship slides to x = ", ship.x / UNIT);

    // The way home is searched two cells a frame.
    hx_cell here;
    hx_path path = {0, HX_PATH_PAUSED};
    size_t count = 0;
    int32_t frames = 0;
    check(hx_int_map_world_to_cell(&map, ship.x, ship.y, &here));
    check(hx_path_search_init(&search, search_memory, sizeof search_memory));
    check(hx_path_search_start(&search, &map, here, MAP_LAYOUT.origin_cell, HX_UNLIMITED));
    for (; path.end == HX_PATH_PAUSED; frames++) {
        check(hx_path_search_resume(&search, &map, 2, NULL, NULL, &path, cells, MOST_CELLS, &count));
    }
    report("steps home: ", path.end == HX_PATH_GOAL ? (int32_t)count - 1 : -1);
    report("frames of searching: ", frames);

    check(hx_int_map_field_of_view(&map, here, SIGHT, sight_memory, sizeof sight_memory, cells, MOST_CELLS, &count));
    report("cells in sight: ", (int32_t)count);
    check(hx_int_map_visible_cells(&map, ship.x - 400 * UNIT, ship.y - 300 * UNIT, ship.x + 400 * UNIT, ship.y + 300 * UNIT,
                                   in_view, MOST_CELLS, &count));
    report("cells on the screen: ", (int32_t)count);
    return 0;
}
