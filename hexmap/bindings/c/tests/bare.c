// The functions that firmware has too.
#include "check.h"

static const hx_int_layout LAYOUT = {HX_FLAT, HX_Y_UP, {1200, 1400}, {0, 0}, {4, 4}};
static uint64_t words[HX_BIT_PLANE_WORDS(9, 9)] = {[4] = 1 << 6};
static const hx_bit_plane WALLS = {words, LENGTH(words), {0, 0}, 9, 9, true};
static hx_int_map map;
static hx_cell cells[128];
static size_t count;

static void cells_have_their_shapes(void) {
    hx_offset offset;
    OK(hx_cell_neighbors(CELL(2, 3), cells));
    CHECK(is_cell(cells[0], 3, 3) && hx_cell_distance(cells[0], cells[3]) == 2);
    CHECK(hx_cell_line_to(CELL(0, 0), CELL(3, 4), cells, 8, &count) == HX_OK && count == 8 && is_cell(cells[7], 3, 4));
    CHECK(hx_cell_ring(CELL(0, 0), 2, cells, 12, &count) == HX_OK && count == 12);
    CHECK(hx_cell_range(CELL(0, 0), 30000, cells, 9, &count) == HX_SHORT_BUFFER && count == 3u * 30000 * 30001 + 1);
    CHECK(hx_cell_to_offset(CELL(3, 1), HX_ODD_Q, &offset) == HX_OK && offset.column == 3 && offset.row == 2);
    CHECK(hx_cell_from_offset(offset, HX_ODD_Q, cells) == HX_OK && is_cell(cells[0], 3, 1));
    CHECK(hx_cell_to_offset(CELL(3, 1), 4, &offset) == HX_BAD_VALUE);
}

static void the_twelve_transforms_differ_and_are_undone(void) {
    for (hx_transform transform = 0; transform < HX_TRANSFORM_COUNT; transform++) {
        hx_transform inverse, both;
        OK(hx_transform_apply_about(transform, CELL(7, 6), CELL(5, 5), &cells[transform]));
        for (hx_transform other = 0; other < transform; other++) CHECK(hx_cell_distance(cells[other], cells[transform]) > 0);
        OK(hx_transform_inverse(transform, &inverse));
        CHECK(hx_transform_then(transform, inverse, &both) == HX_OK && both == HX_IDENTITY);
        CHECK(transform < HX_MIRROR || inverse == transform);
    }
    CHECK(is_cell(cells[3], 3, 4) && hx_transform_apply_about(12, CELL(0, 0), CELL(0, 0), cells) == HX_BAD_VALUE);
}

static void ground_is_looked_up_both_ways(void) {
    hx_ground ground;
    for (uint32_t number = 1, again; number <= 64; number++) {
        OK(hx_ground_of(number, &ground));
        CHECK(hx_ground_kw_of(ground.upper, ground.lower, &again) == HX_OK && again == number);
        CHECK(ground.glyph == 0x4DBF + number && ground.type_name.length > 0);
    }
    CHECK(ground.upper == HX_TRIGRAM_FIRE && ground.lower == HX_TRIGRAM_WATER);
    CHECK(hx_ground_of(0, &ground) == HX_BAD_VALUE && hx_ground_of(257, &ground) == HX_BAD_VALUE);
}

static void a_map_is_checked_when_it_is_set_up(void) {
    hx_int_layout layout = LAYOUT;
    hx_bit_plane walls = WALLS;
    CHECK(sizeof map == HX_INT_MAP_SIZE && hx_int_map_world_to_cell(&map, 0, 0, cells) == HX_BAD_VALUE);
    layout.orientation = 2;
    walls.word_count--;
    CHECK(hx_int_map_init(&map, &layout, &WALLS) == HX_BAD_VALUE && hx_int_map_init(&map, &LAYOUT, &walls) == HX_BAD_VALUE);
    OK(hx_int_map_init(&map, &LAYOUT, &WALLS));
}

static void whole_units_are_exact(void) {
    hx_int_hit hit;
    hx_int_slide slide;
    hx_int_point points[6];
    hx_visible_cell visible[9];
    CHECK(hx_int_map_cell_to_world(&map, CELL(5, 4), points) == HX_OK && points[0].x == 1200 && points[0].y == 700);
    CHECK(hx_int_map_corners(&map, CELL(4, 4), points) == HX_OK && points[0].x == -points[3].x);
    CHECK(hx_int_map_world_to_cell(&map, INT32_MAX, 0, cells) == HX_OUTSIDE && hx_int_map_point_is_solid(&map, 0, 2101));
    CHECK(!hx_int_map_collide_box(&map, -9, 2100, 9, 0) && hx_int_map_collide_box(&map, -9, 2101, 9, 0));
    CHECK(!hx_int_map_collide_circle(&map, 0, 0, 2100) && hx_int_map_collide_circle(&map, 0, 0, 2101));
    CHECK(hx_int_map_line_test_hit(&map, 0, 0, 0, 6300, &hit) && 3 * hit.t_numerator == hit.t_denominator && is_cell(hit.cell, 4, 6));
    CHECK(hx_int_map_sweep_box(&map, 100, 100, -100, -100, 0, 6300, &hit) && hit.offset.y == 2000 && hit.normal.y == -1);
    OK(hx_int_map_move_and_slide_box(&map, 100, 100, -100, -100, 50, 6300, 0, &slide));
    CHECK(slide.offset.x == 50 && slide.offset.y == 2000 && slide.velocity.x == 50 && slide.velocity.y == 0);
    CHECK(hx_int_map_move_and_slide_box(&map, 0, 2800, 9, 2809, 1, 1, 99, &slide) == HX_OK && slide.trapped);
    OK(hx_int_map_visible_cells(&map, -10, 20, 10, -20, visible, 9, &count));
    CHECK(count == 1 && is_cell(visible[0].cell, 4, 4) && visible[0].center.x == 10 && visible[0].center.y == 20);
    CHECK(hx_int_map_visible_cells(&map, INT32_MIN, 0, INT32_MAX, 9, visible, 9, &count) == HX_OUTSIDE);

    // The words stay the caller's.
    words[4] = 0;
    CHECK(!hx_int_map_cell_is_solid(&map, CELL(4, 6)));
    words[4] = 1 << 6;
}

static void a_search_pauses_in_lent_memory(void) {
    static hx_path_search search;
    char *memory = malloc(HX_PATH_SEARCH_BYTES(64));
    hx_path path;
    CHECK(sizeof search == HX_PATH_SEARCH_SIZE && hx_path_search_start(&search, &map, CELL(4, 4), CELL(4, 8), 9) == HX_BAD_VALUE);
    CHECK(hx_path_search_init(&search, memory + 1, 99) == HX_BAD_VALUE && hx_path_search_init(&search, memory, 9) == HX_SHORT_BUFFER);
    OK(hx_path_search_init(&search, memory, HX_PATH_SEARCH_BYTES(64)));
    OK(hx_path_search_start(&search, &map, CELL(4, 4), CELL(4, 8), HX_UNLIMITED));
    CHECK(hx_path_search_resume(&search, &map, 1, NULL, NULL, &path, NULL, 0, &count) == HX_OK && path.end == HX_PATH_PAUSED);
    CHECK(hx_path_search_resume(&search, &map, 99, NULL, NULL, &path, NULL, 0, &count) == HX_SHORT_BUFFER && count == 6);
    OK(hx_path_search_resume(&search, &map, 0, NULL, NULL, &path, cells, 6, &count));
    CHECK(path.end == HX_PATH_GOAL && path.cost == 5 && is_cell(cells[5], 4, 8));
    OK(hx_path_search_start(&search, &map, CELL(4, 6), CELL(4, 8), HX_UNLIMITED));
    CHECK(hx_path_search_resume(&search, &map, 99, NULL, NULL, &path, cells, 6, &count) == HX_OK && path.end == HX_PATH_GOAL && path.cost == 2);
    OK(hx_path_search_start(&search, &map, CELL(-1, 6), CELL(4, 8), HX_UNLIMITED));
    CHECK(hx_path_search_resume(&search, &map, 99, NULL, NULL, &path, cells, 6, &count) == HX_OK && path.end == HX_PATH_BAD_START);
    free(memory);
}

static void sight_fits_the_memory_that_the_macro_gives(void) {
    for (uint32_t radius = 0; radius < 5; radius++) {
        void *memory = malloc(HX_SIGHT_BYTES(radius));
        CHECK(hx_int_map_field_of_view(&map, CELL(4, 4), radius, memory, HX_SIGHT_BYTES(radius) - 1, cells, 99, &count) == HX_SHORT_BUFFER);
        OK(hx_int_map_field_of_view(&map, CELL(4, 4), radius, memory, HX_SIGHT_BYTES(radius), cells, 99, &count));
        CHECK(radius > 2 || count == 3 * radius * (radius + 1) + 1);
        for (size_t at = 0; at < count; at++) {
            CHECK(hx_int_map_line_of_sight(&map, CELL(4, 4), cells[at]));
        }
        free(memory);
    }
}

// The face of the wall at (4, 6) is at y = 2100.
static void circles_move_in_whole_units(void) {
    hx_int_hit hit;
    hx_int_slide slide;
    hx_int_point point;
    OK(hx_int_map_init(&map, &LAYOUT, &WALLS));
    CHECK(hx_int_map_sweep_circle(&map, 0, 0, 300, 0, 3000, &hit) && hit.point.y == 1800 && hit.normal.y == -1);
    CHECK(hx_int_map_move_and_slide_circle(&map, 0, 0, 300, 100, 3000, 0, &slide) == HX_OK && slide.offset.x == 100);
    CHECK(hx_int_slide_clip_velocity(&slide, 7, 9, &point) == HX_OK && point.x == 7 && point.y == 0);
    CHECK(hx_int_map_push_out_circle(&map, 0, 2000, 300, &point) == HX_OK && point.x == 0 && point.y == -200);
    CHECK(hx_int_map_push_out_box(&map, -9, 2000, 9, 2105, &point) == HX_OK && point.y == -5);
    CHECK(hx_int_map_push_out_circle(&map, 999999, 0, 1, &point) == HX_NOT_FOUND);
    CHECK(hx_int_map_colliding_cells_circle(&map, 0, 0, 2101, cells, 9, &count) == HX_OK && count == 1 && is_cell(cells[0], 4, 6));
    CHECK(hx_int_map_colliding_cells_box(&map, -9, 0, 9, 2100, cells, 9, &count) == HX_OK && count == 0);
    CHECK(hx_int_map_crossed_cells(&map, 0, 0, 0, 3000, cells, 9, &count) == HX_OK && count == 3 && is_cell(cells[2], 4, 6));
}

static void a_chaser_goes_round_the_wall(void) {
    uint64_t memory[HX_CHASE_BYTES(2) / 8];
    hx_cell chaser = {4, 5};
    for (int step = 0; step < 3; step++) OK(hx_int_map_chase(&map, chaser, CELL(4, 7), memory, sizeof memory, &chaser));
    CHECK(is_cell(chaser, 4, 7) && hx_int_map_chase(&map, CELL(4, 4), CELL(4, 7), memory, sizeof memory, &chaser) == HX_NOT_FOUND);
    CHECK(hx_int_map_chase(&map, chaser, chaser, memory, 8, &chaser) == HX_SHORT_BUFFER);
}

int main(void) {
    cells_have_their_shapes();
    the_twelve_transforms_differ_and_are_undone();
    ground_is_looked_up_both_ways();
    a_map_is_checked_when_it_is_set_up();
    whole_units_are_exact();
    a_search_pauses_in_lent_memory();
    sight_fits_the_memory_that_the_macro_gives();
    circles_move_in_whole_units();
    a_chaser_goes_round_the_wall();
}
