// What an action game and a strategy game ask each frame, on a zone, on some of its walls, and on a Tiled map.
#include <math.h>

#include "check.h"

// Cell (4, 4) is at the origin. The face of (4, 6) is at y = FACE, and (4, 2) is as far below.
#define TYPES "celltype rock 1 1 1 255 1 1 1 255\ncelltype water 2 2 2 255 2 2 2 255\n"
#define ROOM "size 9\ngridtype hex\n" TYPES "cell 4 6 rock\ncell 4 2 water\n"
#define FACE (90 * sqrt(3))
#define NEAR(a, b) (fabs((a) - (b)) < 0.1)

static hx_navigator *navigator;
static hx_error error;
static hx_cell cells[128];
static hx_point points[64], point;
static hx_hit hit;
static hx_path path;
static size_t count;
static bool yes;

static void circles_collide_slide_and_are_pushed_out(void) {
    hx_world *world = parsed(ROOM), *square = parsed("size 4\ngridtype square\n");
    hx_slide slide;
    CHECK(hx_world_collide_circle(world, 0, FACE - 19, 20, &yes, NULL) == HX_OK && yes);
    CHECK(hx_world_collide_circle(world, 0, FACE - 21, 20, &yes, NULL) == HX_OK && !yes);
    CHECK(hx_world_sweep_circle(world, 0, 0, 20, 0, 300, &yes, &hit, NULL) == HX_OK && yes && NEAR(hit.point.y, FACE - 20));
    OK(hx_world_move_and_slide_circle(world, 0, 0, 20, 10, 300, &slide, NULL));
    CHECK(NEAR(slide.offset.x, 10) && NEAR(slide.offset.y, FACE - 20));
    CHECK(hx_slide_clip_velocity(&slide, 7, 9, &point, NULL) == HX_OK && NEAR(point.x, 7) && NEAR(point.y, 0));
    CHECK(hx_world_push_out_circle(world, 0, FACE - 5, 20, &point, NULL) == HX_OK && NEAR(point.y, -15));
    CHECK(hx_world_push_out_box(world, -5, FACE + 3, 5, FACE - 9, &point, NULL) == HX_OK && NEAR(point.y, -3));
    CHECK(hx_world_push_out_circle(world, 9000, 9000, 1, &point, &error) == HX_NOT_FOUND);
    CHECK(hx_world_colliding_cells_circle(world, 0, 0, 170, cells, 9, &count, NULL) == HX_OK && count == 2 && is_cell(cells[0], 4, 2));
    CHECK(hx_world_colliding_cells_box(world, -9, 0, 9, 170, cells, 9, &count, NULL) == HX_OK && count == 1 && is_cell(cells[0], 4, 6));
    CHECK(hx_world_light(world, 0, 0, 50, points, LENGTH(points), &count, NULL) == HX_OK && count == 4 && NEAR(fabs(points[0].x), 50));
    CHECK(hx_world_collide_circle(square, 0, 0, 1, &yes, NULL) == HX_NOT_HEX);
    hx_world_free(square);
    hx_world_free(world);
}

static bool is_not(void *user, hx_cell cell, hx_cell_type_id type) { return (void)cell, type != *(hx_cell_type_id *)user; }

static void a_filter_follows_its_world_and_broken_walls_are_listed(void) {
    hx_world *world = parsed(ROOM), *shots;
    hx_cell_type_id water = 1;
    OK(hx_world_walls_where(world, is_not, &water, &shots, NULL));
    CHECK(hx_world_line_test_hit(world, 0, 0, 0, -300, NULL) && !hx_world_line_test_hit(shots, 0, 0, 0, -300, NULL));
    CHECK(hx_world_line_test_hit(shots, 0, 0, 0, 300, &hit) && is_cell(hit.cell, 4, 6) && !hit.is_edge_wall);
    CHECK(hx_world_cell_is_solid(shots, CELL(9, 9)) && !hx_world_collide_box(shots, -9, -300, 9, 0));
    OK(hx_world_override_cell(world, CELL(4, 6), HX_OPEN, NULL));
    CHECK(!hx_world_sweep_box(shots, -9, -9, 9, 9, 0, 300, NULL));
    CHECK(hx_world_overridden_cells(world, cells, 9, &count, NULL) == HX_OK && count == 1 && is_cell(cells[0], 4, 6));
    CHECK(hx_world_clear_cell(shots, CELL(1, 1), &error) == HX_BAD_VALUE && strstr(error.message, "walls alone"));
    hx_world_free(shots);
    CHECK(hx_world_walls_where(world, NULL, NULL, &shots, NULL) == HX_NULL_POINTER && shots == NULL);
    hx_world_free(world);
}

static void ways_are_clear_and_a_field_steers(void) {
    hx_world *world = parsed(ROOM);
    hx_way_field *field;
    hx_path_end end;
    const hx_point goal = {0, 340};
    OK(hx_navigator_find_way_circle(navigator, world, 0, 0, 45, goal.x, goal.y, INFINITY, &end, points, LENGTH(points), &count, NULL));
    CHECK(end == HX_PATH_GOAL && count > 2 && points[count - 1].y == goal.y);
    for (hx_point *from = points; from < points + count - 1; from++) {
        OK(hx_world_sweep_circle(world, from->x, from->y, 45, from[1].x - from->x, from[1].y - from->y, &yes, NULL, NULL));
        CHECK(!yes);
    }
    OK(hx_navigator_find_way_box(navigator, world, -30, -30, 30, 30, goal.x, goal.y, 200, &end, points, LENGTH(points), &count, NULL));
    CHECK(end == HX_PATH_OVER_BUDGET);
    for (int is_box = 0; is_box < 2; is_box++) {
        OK(is_box ? hx_way_field_new_box(navigator, world, 60, 60, &goal, 1, INFINITY, &field, NULL)
                  : hx_way_field_new_circle(navigator, world, 45, &goal, 1, INFINITY, &field, NULL));
        point = (hx_point){0, 0};
        for (int leg = 0; leg < 20; leg++) CHECK(hx_way_field_next_point(field, world, point.x, point.y, &yes, &point, NULL) == HX_OK && yes);
        CHECK(point.x == goal.x && point.y == goal.y);
        CHECK(hx_way_field_next_point(field, world, 0, 200, &yes, NULL, NULL) == HX_OK && !yes);
        hx_way_field_free(field);
    }
    hx_world_free(world);
}

static void a_world_wraps_and_has_edge_walls(void) {
    hx_world *world = parsed(ROOM);
    hx_cell_type_id type;
    OK(hx_world_set_wrap(world, HX_WRAP_ROWS, NULL));
    CHECK(hx_world_wrapping(world) == HX_WRAP_ROWS && hx_world_set_wrap(world, 4, NULL) == HX_BAD_VALUE);
    CHECK(hx_world_wrap_cell(world, CELL(1, 10), cells, NULL) == HX_OK && is_cell(cells[0], 1, 1));
    CHECK(hx_world_wrap_cell(world, CELL(10, 1), cells, NULL) == HX_OUTSIDE);
    CHECK(hx_world_wrap_point(world, 1, 6 * FACE + 2, &point, NULL) == HX_OK && NEAR(point.y, 2));
    CHECK(hx_world_nearest_copy(world, 1, 2, 0, -900, &point, NULL) == HX_OK && NEAR(point.y, 2 - 6 * FACE));

    OK(hx_world_set_edge_wall(world, CELL(4, 4), CELL(4, 5), 1, NULL));
    CHECK(hx_world_edge_wall(world, CELL(4, 5), CELL(4, 4), &type, NULL) == HX_OK && type == 1);
    CHECK(hx_world_line_test_hit(world, 0, 0, 0, 99, &hit) && hit.is_edge_wall && is_cell(hit.near_cell, 4, 4) && is_cell(hit.cell, 4, 5));
    CHECK(hx_world_undo(world) && hx_world_edge_wall(world, CELL(4, 5), CELL(4, 4), &type, NULL) == HX_OK && type == HX_OPEN);
    OK(hx_world_set_edge_wall(world, CELL(1, 8), CELL(1, 0), 0, NULL));
    CHECK(hx_world_edge_wall(world, CELL(1, 8), CELL(1, 9), &type, NULL) == HX_OK && type == 0);
    CHECK(hx_world_set_edge_wall(world, CELL(1, 1), CELL(3, 3), 0, &error) == HX_BAD_VALUE && strstr(error.message, "neighbors"));
    hx_world_free(world);
}

static hx_height hedge(void *user, hx_cell cell) { return (void)user, (hx_height){0, cell.q == 5 ? 2 : 0}; }

static void sight_goes_over_heights(void) {
    hx_world *world = parsed(ROOM);
    hx_view view = {{4, 4}, 2, 1, hedge, NULL, false, 0};
    size_t low;
    CHECK(hx_view_sees(&view, world, CELL(6, 4), &yes, NULL) == HX_OK && !yes);
    OK(hx_navigator_look(navigator, world, &view, cells, LENGTH(cells), &low, NULL));
    view.has_target_height = true, view.target_height = 9;
    CHECK(hx_view_sees(&view, world, CELL(6, 4), &yes, NULL) == HX_OK && yes);
    CHECK(hx_navigator_look(navigator, world, &view, cells, LENGTH(cells), &count, NULL) == HX_OK && count == 19 && low == 16);
    hx_world_free(world);
}

static void fields_and_routes_are_kept(void) {
    hx_world *world = parsed(ROOM), *other = parsed("size 4\ngridtype hex\n");
    hx_field *field;
    hx_routes *routes;
    hx_reached found;
    const hx_cell goal = {4, 7}, rock = {4, 6};
    OK(hx_field_new(navigator, world, &goal, 1, HX_UNLIMITED, NULL, NULL, &field, NULL));
    OK(hx_routes_new(navigator, world, NULL, NULL, &routes, NULL));
    CHECK(hx_field_look_up(field, CELL(4, 5), &found) && found.cost == 3 && hx_cell_distance(found.next_cell, CELL(4, 5)) == 1);
    CHECK(!hx_field_look_up(field, rock, NULL) && !hx_routes_is_reachable(routes, goal, rock));
    CHECK(hx_routes_find_path(routes, navigator, CELL(4, 5), goal, &path, cells, 9, &count, NULL) == HX_OK && path.cost == 3);
    OK(hx_world_clear_cell(world, rock, NULL));
    OK(hx_routes_update(routes, navigator, world, &rock, 1, NULL, NULL, NULL));
    CHECK(hx_routes_find_path(routes, navigator, CELL(4, 5), goal, &path, cells, 9, &count, NULL) == HX_OK && count == 3);
    CHECK(hx_routes_update(routes, navigator, other, NULL, 0, NULL, NULL, &error) == HX_BAD_VALUE);
    hx_routes_free(routes);
    hx_field_free(field);
    hx_world_free(other);
    hx_world_free(world);
}

static const char MAP[] =
    "<map orientation='hexagonal' width='5' height='1' tilewidth='14' tileheight='12' hexsidelength='6'>"
    "<tileset firstgid='1' source='land.tsx'/><layer name='Land' width='5' height='1'><data encoding='csv'>1,2,1,3,1</data></layer>"
    "<objectgroup><object id='7' name='Gate' type='door' x='2' y='3' width='4' height='6'>"
    "<properties><property name='key' value='red'/></properties></object>"
    "<object id='8' x='10' y='1'><polyline points='0,0 5,2'/></object></objectgroup></map>";
static const char TILESET[] =
    "<tileset name='Land' tilewidth='14' tileheight='12' tilecount='3' columns='0'>"
    "<tile id='1'><properties><property name='cost' type='int' value='5'/></properties></tile>"
    "<tile id='2'><properties><property name='solid' type='bool' value='true'/></properties></tile></tileset>";

static bool find_tileset(void *user, const char *name, const void **bytes, size_t *length) {
    return (void)user, *bytes = TILESET, *length = strlen(TILESET), strcmp(name, "land.tsx") == 0;
}

static void a_tiled_map_has_walls_costs_and_objects(void) {
    hx_tiled *tiled;
    hx_world *walls;
    hx_object objects[2];
    char text[8];
    OK(hx_tiled_parse(MAP, strlen(MAP), HX_WRAP_NONE, NULL, NULL, &tiled, NULL));
    CHECK(hx_tiled_warnings(tiled, &error, 1, &count, NULL) == HX_OK && count == 1 && strstr(error.message, "land.tsx"));
    CHECK(hx_tiled_walls(tiled, "solid", NULL, 0, &walls, &error) == HX_BAD_FILE && strstr(error.message, "land.tsx"));
    hx_tiled_free(tiled);

    OK(hx_tiled_parse(MAP, strlen(MAP), HX_WRAP_COLUMNS, find_tileset, NULL, &tiled, NULL));
    CHECK(hx_tiled_objects(tiled, objects, 2, &count, NULL) == HX_OK && objects[0].id == 7 && objects[1].shape == HX_OBJECT_POLYLINE);
    CHECK(is_text(objects[0].name, "Gate") && is_text(objects[0].class_name, "door") && objects[0].center.y == 6 && objects[0].max.x == 6);
    CHECK(hx_tiled_object_property(tiled, 0, "key", text, 8, &count, NULL) == HX_OK && is_text((hx_text){text, count}, "red"));
    CHECK(hx_tiled_object_property(tiled, 1, "key", text, 8, &count, NULL) == HX_NOT_FOUND);
    CHECK(hx_tiled_object_points(tiled, 1, points, 2, &count, NULL) == HX_OK && points[1].x == 15 && points[1].y == 3);
    CHECK(hx_tiled_object_points(tiled, 2, points, 2, &count, NULL) == HX_BAD_VALUE);
    CHECK(hx_tiled_tile_property(tiled, CELL(1, 0), "cost", text, 8, &count, NULL) == HX_OK && is_text((hx_text){text, count}, "5"));
    OK(hx_tiled_walls(tiled, "solid", "cost", 2, &walls, NULL));
    hx_tiled_free(tiled);

    CHECK(hx_world_line_test_hit(walls, 7, 6, 99, 6, &hit) && is_cell(hit.cell, 3, 0) && NEAR(hit.point.x, 42));
    CHECK(hx_world_world_to_cell(walls, 21, 6, cells, NULL) == HX_OK && is_cell(cells[0], 1, 0));
    // With a budget or without, it pays the tiles' costs, and goes over the seam.
    for (uint32_t most = 99; most != 0; most = most == 99 ? HX_UNLIMITED : 0) {
        OK(hx_navigator_find_path(navigator, walls, CELL(2, 0), CELL(4, 0), most, HX_UNLIMITED, NULL, NULL, &path, cells, 9, &count, NULL));
        CHECK(path.end == HX_PATH_GOAL && path.cost == 9 && count == 4);
    }
    hx_world_free(walls);
}

int main(void) {
    OK(hx_navigator_new(&navigator, NULL));
    circles_collide_slide_and_are_pushed_out();
    a_filter_follows_its_world_and_broken_walls_are_listed();
    ways_are_clear_and_a_field_steers();
    a_world_wraps_and_has_edge_walls();
    sight_goes_over_heights();
    fields_and_routes_are_kept();
    a_tiled_map_has_walls_costs_and_objects();
    hx_navigator_free(navigator);
}
