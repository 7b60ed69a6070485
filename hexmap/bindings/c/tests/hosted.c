// The hosted functions: what they give, and what they refuse.
#include <math.h>

#include "check.h"

#define TYPES "celltype rock 10 20 30 255 40 50 60 255 none\ncelltype wire 1 2 3 255 4 5 6 255 circuit\n"
// Cell (4, 4) is at the origin, and (4, 6) is two cells above it.
#define ROOM "name A room\nsize 9\ngridtype hex\n" TYPES "cell 4 6 rock drop:key\ncell 1 1 wire\nportal 2 2 gate caves door\n"

static const hx_look ICE = {{200, 220, 255, 255}, {255, 255, 255, 255}, false};
static hx_error error;
static hx_cell cells[128];
static size_t count;

static bool saves_as(const hx_world *world, const char *expected) {
    char text[1024];
    OK(hx_world_save(world, text, sizeof text, &count, NULL));
    return is_text((hx_text){text, count}, expected);
}

static void a_bad_file_names_its_place_and_leaves_no_world(void) {
    const char *text = "size 4\n" TYPES "cell 1 x rock\n";
    hx_world *world = (hx_world *)&error;
    CHECK(hx_world_parse(text, strlen(text), &world, &error) == HX_BAD_FILE && world == NULL);
    CHECK(error.status == HX_BAD_FILE && error.line == 4 && error.column == 8 && strstr(error.message, "`x`"));
    CHECK(hx_world_parse("size 99999", 10, &world, NULL) == HX_LIMIT);
    CHECK(hx_world_parse(NULL, 0, &world, &error) == HX_NULL_POINTER && strstr(error.message, "NULL"));
    CHECK(hx_world_parse(ROOM, strlen(ROOM), NULL, NULL) == HX_NULL_POINTER);
    CHECK(hx_world_new(2, 4, &world, NULL) == HX_BAD_VALUE && hx_world_new(HX_GRID_HEX, 8193, &world, NULL) == HX_LIMIT);

    world = parsed("size 4\nweather rain\n");
    OK(hx_world_warnings(world, &error, 1, &count, NULL));
    CHECK(count == 1 && error.status == HX_OK && error.line == 2 && strstr(error.message, "weather"));
    hx_world_free(world);
}

static void a_short_buffer_learns_its_size_and_is_not_overrun(void) {
    hx_world *world = parsed(ROOM);
    char *text = malloc(5);
    CHECK(hx_world_save(world, NULL, 0, &count, NULL) == HX_SHORT_BUFFER && count == strlen(ROOM));
    CHECK(hx_world_save(world, text, 5, &count, &error) == HX_SHORT_BUFFER && count == strlen(ROOM));
    CHECK(hx_world_save(world, NULL, 5, &count, NULL) == HX_NULL_POINTER);
    CHECK(hx_world_save(world, text, 5, NULL, NULL) == HX_NULL_POINTER);
    CHECK(saves_as(world, ROOM));
    free(text);
    hx_world_free(world);
}

static void cells_are_set_by_type_or_by_look(hx_grid_type grid) {
    hx_world *world;
    hx_cell_type_id type, ice;
    hx_look look;
    hx_text item;
    hx_point center;
    hx_cell_type types[2];
    OK(hx_world_new(grid, 9, &world, &error));
    CHECK(error.status == HX_OK && !error.message[0] && hx_world_size(world) == 9 && hx_world_is_hex(world) == (grid == HX_GRID_HEX));
    CHECK(hx_world_set_look(world, CELL(9, 0), ICE, &error) == HX_OUTSIDE && strstr(error.message, "(9, 0)"));
    CHECK(hx_world_cell_types(world, NULL, 0, &count, NULL) == HX_OK && count == 0);
    OK(hx_world_set_look(world, CELL(1, 2), ICE, NULL));
    OK(hx_world_set_look(world, CELL(2, 2), ICE, NULL));
    CHECK(hx_world_cell_types(world, types, 2, &count, NULL) == HX_OK && count == 1 && is_text(types[0].name, "look0"));
    CHECK(hx_world_look(world, CELL(2, 2), &look) && look.primary.g == 220);
    OK(hx_world_cell_to_world(world, CELL(1, 2), &center, NULL));
    CHECK(hx_world_world_to_cell(world, center.x, center.y, cells, NULL) == HX_OK && is_cell(cells[0], 1, 2));
    CHECK(hx_world_point_is_solid(world, center.x, center.y) && hx_world_line_test_hit(world, 1, 1, center.x, center.y, NULL));
    CHECK(hx_world_world_to_cell(world, NAN, 0, cells, NULL) == HX_OUTSIDE && !hx_world_collide_box(world, NAN, 0, center.x, center.y));

    CHECK(hx_world_add_cell_type(world, "two words", ICE, &ice, NULL) == HX_BAD_VALUE);
    CHECK(hx_world_add_cell_type(world, "\xFF", ICE, &ice, NULL) == HX_BAD_VALUE);
    OK(hx_world_add_cell_type(world, "ice", ICE, &ice, NULL));
    CHECK(hx_world_cell_type_named(world, "ice", &type, NULL) == HX_OK && type == 1 && ice == 1);
    CHECK(hx_world_cell_type_named(world, "lava", &type, NULL) == HX_NOT_FOUND);
    CHECK(hx_world_set_cell(world, CELL(3, 3), 2, NULL, NULL) == HX_BAD_VALUE);
    OK(hx_world_set_cell(world, CELL(3, 3), ice, "gem", NULL));
    OK(hx_world_override_cell(world, CELL(3, 3), HX_OPEN, NULL));
    CHECK(!hx_world_cell_is_solid(world, CELL(3, 3)) && hx_world_drop_at(world, CELL(3, 3), &item) && is_text(item, "gem"));
    CHECK(hx_world_paint_range(world, CELL(3, 3), 1, 7, NULL) == HX_BAD_VALUE && !hx_world_cell_is_solid(world, CELL(3, 3)));
    CHECK(hx_world_restore_cell(world, CELL(3, 3)) && hx_world_cell_type(world, CELL(3, 3), &type, NULL) == HX_OK && type == ice);
    OK(hx_world_clear_cell(world, CELL(3, 3), NULL));
    CHECK(hx_world_cell_type(world, CELL(3, 3), &type, NULL) == HX_OK && type == HX_OPEN);

    OK(hx_world_override_boundary(world, NULL, NULL));
    CHECK(!hx_world_point_is_solid(world, 1e5, 0) && !hx_world_look(world, CELL(-1, 0), NULL));
    OK(hx_world_override_boundary(world, &ICE, NULL));
    CHECK(hx_world_point_is_solid(world, 1e5, 0) && hx_world_look(world, CELL(-1, 0), &look) && look.primary.r == 200);
    CHECK(hx_world_set_layout(world, HX_POINTY, HX_Y_DOWN, 10, 8, NULL) == (grid == HX_GRID_HEX ? HX_OK : HX_NOT_HEX));
    CHECK(grid != HX_GRID_HEX || (hx_world_cell_to_world(world, CELL(5, 6), &center, NULL) == HX_OK && hypot(center.x - 20, center.y - 16) < 1e-9));
    hx_world_free(world);
}

static void a_box_slides_along_a_wall(void) {
    hx_world *world = parsed(ROOM);
    hx_slide slide;
    const double floor_of_wall = 90 * sqrt(3);
    OK(hx_world_move_and_slide_box(world, -5, 5, 5, -5, 10, 200, &slide, NULL));
    CHECK(fabs(slide.offset.x - 10) < 0.1 && fabs(slide.offset.y + 5 - floor_of_wall) < 0.1 && slide.normal.y == -1);
    CHECK(slide.velocity.x == 10 && slide.velocity.y == 0 && !slide.trapped && !slide.cornered);
    hx_world_free(world);
}

static void edits_are_undone_until_another_change(void) {
    const char *chunk = "chunk dot\ngridtype hex\nsize 3 3\nwall 2 1 0\n";
    hx_world *world = parsed(ROOM);
    hx_marker markers[2];
    hx_drop drop;
    hx_cell_type_id ice;
    hx_text name;
    CHECK(hx_world_name(world, &name, NULL) == HX_OK && is_text(name, "A room"));
    CHECK(hx_world_drops(world, &drop, 1, &count, NULL) == HX_OK && is_cell(drop.cell, 4, 6) && is_text(drop.item, "key"));
    OK(hx_world_begin_stroke(world, NULL));
    OK(hx_world_paint_line(world, CELL(0, 4), CELL(8, 4), 1, NULL));
    OK(hx_world_paint_flood(world, CELL(0, 8), 0, NULL));
    OK(hx_world_paint_range(world, CELL(4, 6), 1, HX_OPEN, NULL));
    OK(hx_world_end_stroke(world, NULL));
    CHECK(hx_world_cell_is_solid(world, CELL(8, 8)) && !hx_world_cell_is_solid(world, CELL(4, 6)));
    OK(hx_world_stamp(world, chunk, strlen(chunk), CELL(6, 1), 3, NULL));
    CHECK(hx_world_cell_is_solid(world, CELL(5, 1)) && !hx_world_cell_is_solid(world, CELL(7, 1)));
    CHECK(hx_world_stamp(world, chunk, strlen(chunk), CELL(6, 1), 12, NULL) == HX_BAD_VALUE);
    OK(hx_world_set_type_look(world, 0, ICE, NULL));
    OK(hx_world_add_marker(world, HX_MARKER_SPAWN, "bat", 1.5, 2, NULL, NULL, NULL));
    CHECK(hx_world_add_marker(world, 9, "bat", 0, 0, NULL, NULL, NULL) == HX_BAD_VALUE);
    OK(hx_world_move_marker(world, 0, CELL(3, 2), NULL));
    OK(hx_world_all_markers(world, markers, 2, &count, NULL));
    CHECK(markers[0].kind == HX_MARKER_PORTAL && is_cell(markers[0].cell, 3, 2) && is_text(markers[0].to_portal, "door"));
    CHECK(markers[1].kind == HX_MARKER_SPAWN && markers[1].position.x == 1.5 && is_text(markers[1].to_zone, "") && !markers[1].generated);
    OK(hx_world_remove_marker(world, 1, NULL));
    CHECK(hx_world_remove_marker(world, 1, NULL) == HX_BAD_VALUE && hx_world_clear_cell(world, CELL(-1, 0), NULL) == HX_OUTSIDE);

    for (int edit = 0; edit < 6; edit++) CHECK(hx_world_undo(world));
    CHECK(!hx_world_undo(world) && saves_as(world, ROOM));
    OK(hx_world_add_cell_type(world, "ice", ICE, &ice, NULL));
    CHECK(hx_world_redo(world) && hx_world_cell_is_solid(world, CELL(8, 8)));
    OK(hx_world_clear_cell(world, CELL(8, 8), NULL));
    CHECK(!hx_world_undo(world) && !hx_world_redo(world));
    hx_world_free(world);
}

static void play_and_edits_keep_each_other(void) {
    hx_world *world = parsed(ROOM);
    OK(hx_world_paint_range(world, CELL(1, 7), 0, 0, NULL));
    OK(hx_world_override_cell(world, CELL(4, 6), HX_OPEN, NULL));
    OK(hx_world_override_boundary(world, NULL, NULL));
    OK(hx_world_paint_range(world, CELL(2, 1), 0, 0, NULL));
    CHECK(!hx_world_cell_is_solid(world, CELL(4, 6)) && hx_world_cell_is_solid(world, CELL(1, 7)));
    CHECK(hx_world_undo(world) && hx_world_undo(world) && !hx_world_cell_is_solid(world, CELL(1, 7)));
    CHECK(!hx_world_cell_is_solid(world, CELL(4, 6)) && !hx_world_cell_is_solid(world, CELL(-1, 0)));
    CHECK(hx_world_restore_cell(world, CELL(4, 6)) && hx_world_cell_is_solid(world, CELL(4, 6)) && hx_world_redo(world));
    hx_world_free(world);
}

static void a_bare_zone_is_not_taken_for_its_world(void) {
    hx_world *world = parsed("size 30\ngridtype hex\nprocgen true\nnoise_frequency 0.2\n" TYPES);
    int walls = 0;
    for (int32_t cell = 0; cell < 900; cell++) walls += hx_world_cell_is_solid(world, CELL(cell / 30, cell % 30));
    CHECK(!hx_world_needs_generation(world) && walls > 100);
    hx_world_free(world);
    world = parsed("size 30\ngridtype hex\nprocgen true\n" TYPES "center_anchor rooms/hall.chunk\n");
    hx_slide slide;
    CHECK(hx_world_move_and_slide_box(world, -5, 5, 5, -5, 1, 1, &slide, &error) == HX_NOT_FOUND);
    CHECK(strstr(error.message, "hx_world_generate"));
    hx_world_free(world);
}

static bool find_chunk(void *user, const char *path, const void **bytes, size_t *length) {
    *bytes = user;
    *length = strlen(user);
    return strcmp(path, "rooms/hall.chunk") == 0;
}

static void generation_asks_the_host_for_chunks(void) {
    static char hall[] = "chunk hall\ngridtype hex\nsize 3 3\nwall 0 0 0\nspawn 1 1 bat 1\n", broken[] = "chunk hall\nsize x\n";
    hx_world *world = parsed("size 30\ngridtype hex\nprocgen true\n" TYPES "center_anchor rooms/hall.chunk\n");
    hx_marker marker;
    CHECK(hx_world_generate(world, NULL, NULL, &error) == HX_NOT_FOUND && strstr(error.message, "rooms/hall.chunk"));
    CHECK(hx_world_generate(world, find_chunk, broken, &error) == HX_BAD_FILE && error.line == 2 && strstr(error.message, "hall.chunk"));
    CHECK(hx_world_needs_generation(world));
    OK(hx_world_generate(world, find_chunk, hall, NULL));
    CHECK(hx_world_all_markers(world, &marker, 1, &count, NULL) == HX_OK && marker.generated && is_text(marker.name, "bat"));
    CHECK(!hx_world_needs_generation(world) && hx_world_set_seed(world, 7, NULL) == HX_OK && hx_world_needs_generation(world));
    hx_world_free(world);
    world = parsed("size 30\ngridtype hex\nprocgen true\n" TYPES "center_anchor ../hall.chunk\n");
    CHECK(hx_world_generate(world, find_chunk, hall, &error) == HX_BAD_FILE && strstr(error.message, "refused"));
    hx_world_free(world);
}

static uint32_t only_up_or_down(void *user, hx_cell from, hx_cell to) { return from.q == to.q ? *(uint32_t *)user : HX_UNLIMITED; }

static void searches_take_costs_and_budgets(void) {
    hx_world *world = parsed(ROOM), *square = parsed("size 4\n");
    hx_navigator *navigator;
    hx_fog *fog;
    hx_path path;
    hx_reached field[9];
    uint32_t cost = 3;
    bool sees;
    OK(hx_navigator_new(&navigator, NULL));
    OK(hx_navigator_find_path(navigator, world, CELL(4, 0), CELL(4, 8), HX_UNLIMITED, HX_UNLIMITED, only_up_or_down, &cost, &path, cells, 9, &count, NULL));
    CHECK(path.end == HX_PATH_UNREACHABLE && path.cost == 15 && is_cell(cells[count - 1], 4, 5));
    OK(hx_navigator_find_path(navigator, world, CELL(4, 0), CELL(4, 8), 2, HX_UNLIMITED, NULL, NULL, &path, cells, 9, &count, NULL));
    CHECK(path.end == HX_PATH_OVER_BUDGET && count == 3);
    CHECK(hx_navigator_find_path(navigator, square, CELL(0, 0), CELL(1, 1), 9, 9, NULL, NULL, &path, cells, 9, &count, NULL) == HX_NOT_HEX);
    OK(hx_navigator_movement_range(navigator, world, CELL(4, 4), 6, only_up_or_down, &cost, field, 9, &count, NULL));
    CHECK(count == 4 && is_cell(field[3].cell, 4, 2) && is_cell(field[3].next_cell, 4, 3) && field[3].cost == 6);
    OK(hx_navigator_distance_field(navigator, world, (hx_cell[]){{4, 0}, {4, 8}}, 2, HX_UNLIMITED, only_up_or_down, &cost, field, 9, &count, NULL));
    CHECK(count == 8 && field[7].cost == 15 && is_cell(field[7].next_cell, 4, 4));
    CHECK(hx_world_line_of_sight(world, CELL(4, 4), CELL(4, 8), &sees, NULL) == HX_OK && !sees);

    OK(hx_fog_new(world, &fog, NULL));
    OK(hx_fog_reveal_sight(fog, navigator, world, CELL(4, 4), 4, NULL));
    CHECK(hx_fog_is_revealed(fog, CELL(4, 6)) && !hx_fog_is_revealed(fog, CELL(4, 7)));
    OK(hx_fog_reset(fog, NULL));
    OK(hx_fog_reveal_range(fog, CELL(4, 6), 1, NULL));
    OK(hx_fog_reveal(fog, (hx_cell[]){{0, 0}, {-1, 0}}, 2, NULL));
    CHECK(hx_fog_revealed(fog, cells, LENGTH(cells), &count, NULL) == HX_OK && count == 8);
    hx_fog_free(fog);
    hx_navigator_free(navigator);
    hx_world_free(square);
    hx_world_free(world);
}

typedef struct {
    double area, stenciled[3];
    int batches, stop_after;
} tally;

static double area_of(const hx_vertex *vertices, size_t vertex_count, const uint16_t *indices, size_t index_count) {
    double area = 0;
    CHECK(vertex_count <= 48 && index_count <= 48);
    for (size_t at = 0; at < index_count; at += 3) {
        const hx_vertex a = vertices[indices[at]], b = vertices[indices[at + 1]], c = vertices[indices[at + 2]];
        area += fabs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2;
    }
    return area;
}

static bool triangles(void *user, const hx_vertex *vertices, size_t vertex_count, const uint16_t *indices, size_t index_count) {
    tally *drawn = user;
    drawn->area += area_of(vertices, vertex_count, indices, index_count);
    return ++drawn->batches != drawn->stop_after;
}

static bool stencil(void *user, const hx_vertex *vertices, size_t vertex_count, const uint16_t *indices, size_t index_count, uint8_t value) {
    ((tally *)user)->stenciled[value] += area_of(vertices, vertex_count, indices, index_count);
    return true;
}

static void passes_reach_the_callbacks_and_can_be_stopped(void) {
    const double hexagon = 5400 * sqrt(3);
    hx_world *world = parsed(ROOM);
    hx_renderer *renderer;
    hx_fog *fog;
    hx_color pixels[32 * 32];
    hx_point min, max;
    tally drawn = {0};
    CHECK(hx_renderer_new(NULL, stencil, &drawn, 48, &renderer, NULL) == HX_NULL_POINTER);
    CHECK(hx_renderer_new(triangles, stencil, &drawn, 47, &renderer, NULL) == HX_BAD_VALUE);
    OK(hx_renderer_new(triangles, stencil, &drawn, 48, &renderer, NULL));
    OK(hx_world_override_boundary(world, NULL, NULL));
    OK(hx_fog_new(world, &fog, NULL));
    OK(hx_renderer_draw(renderer, world, NULL, HX_PASS_FILL, -900, 900, 900, -900, NULL));
    OK(hx_renderer_draw(renderer, world, NULL, HX_PASS_STENCIL, -900, 900, 900, -900, NULL));
    CHECK(fabs(drawn.area - 2 * hexagon) < 1 && fabs(drawn.stenciled[1] - hexagon) < 1 && fabs(drawn.stenciled[2] - hexagon) < 1);
    for (hx_pass pass = 0; pass <= HX_PASS_FOG; pass++) {
        drawn = (tally){0};
        OK(hx_renderer_draw(renderer, world, pass == HX_PASS_FOG ? fog : NULL, pass, -900, 900, 900, -900, NULL));
        CHECK(drawn.area + drawn.stenciled[2] > 0);
    }
    CHECK(hx_renderer_draw(renderer, world, NULL, 8, -900, 900, 900, -900, NULL) == HX_BAD_VALUE);
    drawn = (tally){.stop_after = 2};
    CHECK(hx_renderer_draw(renderer, world, NULL, HX_PASS_GRID_LINES, -900, 900, 900, -900, NULL) == HX_STOPPED && drawn.batches == 2);

    drawn = (tally){0};
    OK(hx_renderer_set_circuit_traces(renderer, false, NULL));
    OK(hx_renderer_set_glow(renderer, 1, 9, NULL));
    OK(hx_renderer_set_grid_lines(renderer, 0.1f, ICE.primary, NULL));
    OK(hx_renderer_draw(renderer, world, NULL, HX_PASS_CIRCUITS, -900, 900, 900, -900, NULL));
    CHECK(drawn.batches == 0 && !hx_renderer_circuit_traces(renderer));
    OK(hx_renderer_set_widths(renderer, 0.5f, 0.1f, NULL));
    OK(hx_renderer_draw(renderer, world, NULL, HX_PASS_OUTLINE, -900, 900, 900, -900, NULL));
    CHECK(fabs(drawn.area - 2 * 0.75 * hexagon) < 1);
    drawn = (tally){0};
    CHECK(hx_renderer_draw_cursor(renderer, world, CELL(4, 4), ICE.primary, -900, 900, 900, -900, NULL) == HX_OK && drawn.area > 0);
    drawn = (tally){0};
    CHECK(hx_renderer_draw_minimap(renderer, world, NULL, 0, 0, 900, 0, 0, 50, 50, NULL) == HX_OK && drawn.area > 0);

    OK(hx_renderer_set_colors(renderer, ICE.primary, ICE.outline, NULL));
    CHECK(hx_renderer_bake_world_map(renderer, world, fog, 65535, 65535, pixels, 9, &count, NULL) == HX_SHORT_BUFFER && count == 65535u * 65535u);
    CHECK(hx_renderer_bake_world_map(renderer, world, fog, 0, 9, pixels, 9, &count, NULL) == HX_BAD_VALUE);
    OK(hx_renderer_bake_world_map(renderer, world, fog, 32, 32, pixels, LENGTH(pixels), &count, NULL));
    CHECK(pixels[0].a == 0 && pixels[16 * 32 + 16].g == 220);
    CHECK(hx_world_map_view(world, 32, 32, &min, &max, NULL) == HX_OK && fabs(max.x - min.x - (max.y - min.y)) < 1e-9 && max.x > 420);
    hx_fog_free(fog);
    hx_renderer_free(renderer);
    hx_world_free(world);
}

static void a_board_plays_turns(void) {
    hx_board *board;
    hx_board_cell cell;
    hx_cell flower[7];
    OK(hx_board_new(2, &board, NULL));
    OK(hx_cell_range(CELL(0, 0), 1, flower, 7, &count));
    CHECK(hx_board_play(board, 1, (hx_cell[]){{0, 0}, {3, 0}}, 2, NULL) == HX_OUTSIDE);
    CHECK(hx_board_get_cell(board, CELL(0, 0), &cell, NULL) == HX_OK && cell.claim == HX_CLAIM_FREE);
    OK(hx_board_play(board, 5, flower, 7, NULL));
    CHECK(hx_board_last_turn(board, HX_TURN_HEXAGONS_FORMED, cells, 9, &count, NULL) == HX_OK && count == 1 && is_cell(cells[0], 0, 0));
    CHECK(hx_board_get_cell(board, CELL(0, 0), &cell, NULL) == HX_OK && cell.claim == HX_CLAIM_LOCKED && cell.player == 5);
    CHECK(hx_board_score(board, 5) == 1 && hx_board_last_turn(board, 4, cells, 9, &count, NULL) == HX_BAD_VALUE);
    CHECK(hx_board_set_cell(board, CELL(0, 0), (hx_board_cell){3, 0}, NULL) == HX_BAD_VALUE);
    for (int at = 0; at < 7; at++) OK(hx_board_set_cell(board, flower[at], (hx_board_cell){HX_CLAIM_LOCKED, 2}, NULL));
    CHECK(hx_board_super_hexagons(board, cells, 9, &count, NULL) == HX_OK && count == 1);
    OK(hx_board_play(board, 0, NULL, 0, NULL));
    CHECK(hx_board_last_turn(board, HX_TURN_TILES_REPLACED, cells, 9, &count, NULL) == HX_OK && count == 7);
    hx_board_free(board);
}

static void a_world_has_a_shape(void) {
    hx_world *world;
    size_t on_map = 0;
    CHECK(hx_world_new_with_shape(3, 9, &world, NULL) == HX_BAD_VALUE);
    OK(hx_world_new_with_shape(HX_SHAPE_HEXAGON, 9, &world, NULL));
    for (int at = 0; at < 400; at++) on_map += hx_world_contains(world, CELL(at / 20 - 5, at % 20 - 5));
    CHECK(on_map == 61 && hx_world_shape(world) == HX_SHAPE_HEXAGON && hx_world_set_look(world, CELL(0, 0), ICE, NULL) == HX_OUTSIDE);
    hx_world_free(world);

    world = parsed("size 8\ngridtype hex\ngridshape rectangle\n" TYPES "cell 7 -1 rock\n");
    hx_point center;
    OK(hx_world_cell_to_world(world, CELL(7, -1), &center, NULL));
    CHECK(hx_world_shape(world) == HX_SHAPE_RECTANGLE && hx_world_point_is_solid(world, center.x, center.y));
    CHECK(hx_world_contains(world, CELL(7, 6)) && !hx_world_contains(world, CELL(7, 7)));
    hx_world_free(world);
}

#define SAYS(call, text) CHECK((call) == error.status && error.status != HX_OK && strcmp(error.message, text) == 0)

static bool draw_nothing(void *user, const hx_vertex *vertices, size_t vertex_count, const uint16_t *indices, size_t index_count) {
    (void)user, (void)vertices, (void)vertex_count, (void)indices, (void)index_count;
    return true;
}

static void a_failure_names_its_cause(void) {
    hx_world *world = parsed("size 8\ngridtype hex\n" TYPES), *other = parsed("size 9\ngridtype hex\n"), *none;
    hx_cell_type_id id;
    hx_cell_type type;
    SAYS(hx_world_cell_type_named(NULL, "rock", &id, &error), "`world`: a pointer is NULL");
    SAYS(hx_world_cell_type_named(world, NULL, &id, &error), "`name`: a pointer is NULL");
    SAYS(hx_world_cell_type_named(world, "rock", NULL, &error), "`cell_type`: a pointer is NULL");
    SAYS(hx_world_cell_type_named(world, "lava", &id, &error), "there is no cell type named `lava`");
    SAYS(hx_world_new(7, 8, &none, &error), "`grid`: a value is not allowed");
    SAYS(hx_world_cell_types(world, &type, 1, &count, &error), "the buffer has room for 1, but the list has 2");

    hx_fog *fog;
    hx_renderer *renderer;
    OK(hx_fog_new(other, &fog, NULL));
    OK(hx_renderer_new(draw_nothing, NULL, NULL, 48, &renderer, NULL));
    SAYS(hx_renderer_draw(renderer, world, fog, HX_PASS_FOG, 0, 0, 9, 9, &error), "the fog was made for a world of another size or shape");
    hx_renderer_free(renderer);
    hx_fog_free(fog);
    hx_world_free(other);
    hx_world_free(world);
}

int main(void) {
    a_failure_names_its_cause();
    a_world_has_a_shape();
    a_bad_file_names_its_place_and_leaves_no_world();
    a_short_buffer_learns_its_size_and_is_not_overrun();
    cells_are_set_by_type_or_by_look(HX_GRID_HEX);
    cells_are_set_by_type_or_by_look(HX_GRID_SQUARE);
    a_box_slides_along_a_wall();
    edits_are_undone_until_another_change();
    play_and_edits_keep_each_other();
    a_bare_zone_is_not_taken_for_its_world();
    generation_asks_the_host_for_chunks();
    searches_take_costs_and_budgets();
    passes_reach_the_callbacks_and_can_be_stopped();
    a_board_plays_turns();
}
