// Hexarchy: hexagonal worlds for C99 and C++. Made by cbindgen from the Rust source; do not edit it.
//
// FIRMWARE  The build without an operating system has hx_status_message and all that starts with hx_cell, hx_transform,
//           hx_ground, hx_int_ and hx_path_search. Those never allocate. The hosted build has everything.
//
// ERRORS    A function that can fail returns an hx_status, and then has changed nothing. One that takes an hx_error also
//           describes the failure there; pass NULL to go without. Any other pointer must not be NULL unless its function
//           says so: that is HX_NULL_POINTER. A function that returns a bool or a number has no errors, and gives false
//           or 0 for NULL.
//
// BUFFERS   A list goes into (items, capacity, count). *count is always set to the whole length. If that is more than the
//           capacity, the status is HX_SHORT_BUFFER. To ask for the length alone, pass NULL and 0.
//
// RANGES    The parts of a cell, and a radius, reach 2^29. Past that, cells wrap around and radii are cut short. Whole units
//           reach 2^28. A query with a number past that, or with a float that is not finite, is no error: it meets nothing,
//           does not move, and draws nothing. A renderer's widths are held between 0 and 1.
//
// OWNERS    An object that a function gives you is yours, until you pass it to its hx_NAME_free, which accepts NULL.
//           What you pass in stays yours, and is not used after the call, except the words of an hx_int_map, the memory
//           of an hx_path_search, the user pointer of an hx_renderer, and what hx_world_walls_where is given. An hx_text or
//           hx_bit_plane that comes from a world is valid until that world is changed or freed. Strings that you pass are
//           UTF-8, and end with a zero.
//
// THREADS   There is no global state. Any number of threads may use an object through const pointers at once. A call that
//           takes it without const must be the only one to use it. Objects may move between threads.
//
// CALLBACKS They run on the calling thread, before the call returns. They may read the world. They must not change or free
//           anything that the call was given, use what it was given without const, throw, or longjmp.
//
// VERSIONS  Use the header and the library of one release together. CHANGELOG.md tells what to change for a later one.
//           It may add a status, a marker kind, an object shape or a path end, so give each switch a default.

#ifndef HEXARCHY_H
#define HEXARCHY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The bytes that a search needs in order to reach so many cells: on open ground, five for each step of the path.
#define HX_PATH_SEARCH_BYTES(cells) ((size_t)(cells) * HX_PATH_SEARCH_CELL_SIZE)

// The bytes that a chase within this radius needs, up to 31.
#define HX_CHASE_BYTES(radius) ((2 * (size_t)(radius) + 1) * HX_CHASE_COLUMN_SIZE)

// The bytes that a field of view of this radius needs.
#define HX_SIGHT_BYTES(radius) (((size_t)(radius) + 2) * HX_SIGHT_RING_SIZE)

// The words that an `hx_bit_plane` of this size has.
#define HX_BIT_PLANE_WORDS(width, height) ((size_t)(width) * (((size_t)(height) + 63) / 64))

// The alignment of memory that you lend, and of `hx_int_map` and `hx_path_search`. An array of `uint64_t` has it.
#define HX_MEMORY_ALIGN 8

#define HX_TRANSFORM_COUNT 12

#define HX_INT_MAP_SIZE 320

// As a cost, it forbids a step. As a budget, it sets none.
#define HX_UNLIMITED 4294967295

// See `HX_PATH_SEARCH_BYTES`.
#define HX_PATH_SEARCH_CELL_SIZE 24

#define HX_PATH_SEARCH_SIZE 1024

// See `HX_CHASE_BYTES`.
#define HX_CHASE_COLUMN_SIZE 24

// See `HX_SIGHT_BYTES`.
#define HX_SIGHT_RING_SIZE 40

// A hexagon of cells around (0, 0), which players capture and lock.
typedef struct hx_board hx_board;

// A distance field to keep, and to look cells up in.
typedef struct hx_field hx_field;

// Which cells of a world have been revealed.
typedef struct hx_fog hx_fog;

// The memory for searches, which grows to fit and is then reused. It serves any world. Keep one for each thread.
typedef struct hx_navigator hx_navigator;

// Callbacks, the buffers for a batch, and a style. Drawing allocates nothing.
typedef struct hx_renderer hx_renderer;

// A copy of a world's walls and costs, with tables that make long paths quick. They are still exactly the cheapest.
typedef struct hx_routes hx_routes;

// A hexagonal map from Tiled. Its world is in Tiled's pixels, with y down.
typedef struct hx_tiled hx_tiled;

// Steers any number of movers of one size to the nearest of some goals.
typedef struct hx_way_field hx_way_field;

// A zone, with its cells, cell types, markers and generator settings; or walls alone, from `hx_world_walls_where` or `hx_tiled_walls`.
//
// Walls alone serve collision, paths, sight and fog. What needs a zone, as saving, editing and drawing do, is `HX_BAD_VALUE` for them.
typedef struct hx_world hx_world;

// How a call went: `HX_OK`, or one of the failures after it.
typedef uint32_t hx_status;

// A cell in axial coordinates. On a square world, `q` is its x and `r` its y.
typedef struct {
    int32_t q;
    int32_t r;
} hx_cell;

// Which columns or rows of a rectangular map are shifted by half a cell.
typedef uint32_t hx_offset_kind;

// A cell's place in a rectangular map.
typedef struct {
    int32_t column;
    int32_t row;
} hx_offset;

// One of the 12 symmetries. 0 to 5 are so many turns of 60 degrees, and `HX_MIRROR` plus a turn mirrors first.
typedef uint32_t hx_transform;

// UTF-8 that the library owns. It does not end with a zero: print it with `"%.*s"`. `bytes` is never NULL.
typedef struct {
    const char *bytes;
    size_t length;
} hx_text;

// One of the eight trigrams. The lower one of a hexagram gives the ground's type, and the upper one its variant.
typedef uint32_t hx_trigram;

// A row of the ground tables. Its texts last for ever.
typedef struct {
    hx_text type_name;
    hx_text variant_label;
    // The name of the variant's pattern.
    hx_text pattern;
    hx_trigram upper;
    hx_trigram lower;
    // The hexagram's Unicode code point.
    uint32_t glyph;
    // The variant's red, green and blue.
    uint8_t color[3];
    bool passable;
    bool sunken;
    bool mountain;
} hx_ground;

// A layout and its walls. You own it, may copy it, and need not free it. Set it up with `hx_int_map_init`.
typedef struct {
    uint64_t opaque[40];
} hx_int_map;

// Whether a hexagon has an edge or a corner on top.
typedef uint32_t hx_orientation;

// Which way y grows on the screen.
typedef uint32_t hx_y_axis;

// A position or a displacement in a unit that you choose, such as 1/256 pixel. Each part reaches 2^28 either way.
typedef struct {
    int32_t x;
    int32_t y;
} hx_int_point;

// Where cells lie, in whole units.
typedef struct {
    hx_orientation orientation;
    hx_y_axis y_axis;
    // How far apart the columns and the rows are: 1 to 2^24.
    hx_int_point spacing;
    // The center of `origin_cell`.
    hx_int_point origin;
    hx_cell origin_cell;
} hx_int_layout;

// A bit for each cell of a parallelogram, set on walls.
//
// Each q, from the least, has (height + 63) / 64 words. The cell that is n above the least r is bit n % 64 of its
// word n / 64. Spare bits are zero.
typedef struct {
    const uint64_t *words;
    // It must be `HX_BIT_PLANE_WORDS(width, height)`.
    size_t word_count;
    // The cell with the least q and r.
    hx_cell min;
    uint32_t width;
    uint32_t height;
    bool outside_is_solid;
} hx_bit_plane;

// A cell in view.
typedef struct {
    hx_cell cell;
    // Its center, from the view's top left corner and with y down.
    hx_int_point center;
} hx_visible_cell;

// Where a line test or a sweep in whole units first meets a wall.
typedef struct {
    // The exact share of the way is `t_numerator / t_denominator`.
    uint64_t t_numerator;
    uint64_t t_denominator;
    // The way to the contact, rounded so that it does not end in a wall.
    hx_int_point offset;
    // Where the point, or the shape's center, then is.
    hx_int_point point;
    // Out of the wall: the shortest whole vector that points that way. Zero if it started inside.
    hx_int_point normal;
    hx_cell cell;
    bool started_inside;
} hx_int_hit;

// How a move in whole units went.
typedef struct {
    // The whole displacement. Add it to the mover's position.
    hx_int_point offset;
    // The part of it that freed a mover which started in a wall.
    hx_int_point push;
    // That of the last surface met, or zero.
    hx_int_point normal;
    // What is left of (dx, dy) as a velocity, without its part into that surface.
    hx_int_point velocity;
    // It started in a wall, with no free place in range, and did not move.
    bool trapped;
    // It ended in a corner.
    bool cornered;
} hx_int_slide;

// A search for a path. You own it, and need not free it. Do not copy it. Set it up with `hx_path_search_init`.
typedef struct {
    uint64_t opaque[128];
} hx_path_search;

// The cost of a step between two open cells. 0 is free, and `HX_UNLIMITED` forbids it.
typedef uint32_t (*hx_step_cost)(void *user, hx_cell from, hx_cell to);

// How a search for a path ended.
typedef uint32_t hx_path_end;

// What a search found, beside the path's cells.
typedef struct {
    uint64_t cost;
    hx_path_end end;
} hx_path;

// The shape of a world's cells.
typedef uint32_t hx_grid_type;

// A failure, or a warning, in words.
typedef struct {
    // `HX_OK` after a call that worked, and in a warning.
    hx_status status;
    // The place in a file, counted from 1. Both are 0 if there is none.
    uint32_t line;
    uint32_t column;
    // UTF-8 that ends with a zero. A longer one is cut.
    char message[500];
} hx_error;

// The outline of a hex world. Cell (size / 2, size / 2) is the middle of each.
typedef uint32_t hx_grid_shape;

// A position or a displacement in world units.
typedef struct {
    double x;
    double y;
} hx_point;

// A cell type's place among those of its world, from 0.
typedef uint32_t hx_cell_type_id;

// Whether a wall of this type on this cell counts.
typedef bool (*hx_wall_filter)(void *user, hx_cell cell, hx_cell_type_id cell_type);

// Supplies the bytes of a chunk file, or returns false. They stay yours, and must last until the next call or until
// generation returns.
//
// `path` is the zone's own path for the chunk, or `obstacles/NAME.chunk`. It is relative, and has no `..`.
typedef bool (*hx_find_chunk)(void *user, const char *path, const void **bytes, size_t *length);

// What a marker marks.
typedef uint32_t hx_marker_kind;

// A place that means something to the game.
typedef struct {
    hx_marker_kind kind;
    // A generated marker is not saved, and cannot be edited.
    bool generated;
    hx_cell cell;
    hx_point position;
    // What spawns, the id, or the label's text.
    hx_text name;
    // Where a portal leads. Otherwise they are empty.
    hx_text to_zone;
    hx_text to_portal;
} hx_marker;

// A wall that drops an item when it breaks.
typedef struct {
    hx_cell cell;
    hx_text item;
} hx_drop;

// A color with straight alpha.
typedef struct {
    uint8_t r;
    uint8_t g;
    uint8_t b;
    uint8_t a;
} hx_color;

// How a wall looks.
typedef struct {
    hx_color primary;
    hx_color outline;
    bool circuit;
} hx_look;

// A kind of wall.
typedef struct {
    hx_text name;
    hx_look look;
} hx_cell_type;

// Where a line test or a sweep first meets a wall.
typedef struct {
    // The share of the way, from 0 to 1.
    double t;
    hx_point point;
    // Out of the wall, with length 1. Zero if it started inside.
    hx_point normal;
    // The solid cell that it met, or the one behind the edge wall.
    hx_cell cell;
    bool started_inside;
    // Whether it met an edge wall. That stands between `cell` and `near_cell`; otherwise the two are the same.
    bool is_edge_wall;
    hx_cell near_cell;
} hx_hit;

// How a move went.
typedef struct {
    // The whole displacement. Add it to the mover's position.
    hx_point offset;
    // The part of it that freed a mover which started in a wall.
    hx_point push;
    // That of the last surface met, or zero.
    hx_point normal;
    // What is left of (dx, dy) as a velocity, without its part into that surface.
    hx_point velocity;
    // It started in a wall, with no free place within 32 cells, and did not move.
    bool trapped;
    // It ended in a corner.
    bool cornered;
} hx_slide;

// Which opposite sides of a world are joined.
typedef uint32_t hx_wrap;

// Supplies the bytes of a tileset, a template or a picture, or returns false, which becomes a warning. They stay yours, and must last
// until the next call or until parsing returns.
//
// `path` is from the map's folder. It comes from the file, so do not trust it: it may start with `..`, or be absolute.
typedef bool (*hx_find_file)(void *user, const char *path, const void **bytes, size_t *length);

// What an object is.
typedef uint32_t hx_object_shape;

// An object on a Tiled map. Its texts last as long as the map.
typedef struct {
    // Its id in Tiled, or 0.
    uint32_t id;
    hx_object_shape shape;
    hx_text name;
    hx_text class_name;
    // Its middle, and the corners of the upright box around it.
    hx_point center;
    hx_point min;
    hx_point max;
    // In degrees, clockwise.
    double rotation;
    bool visible;
} hx_object;

// A cell of a movement range or a distance field.
typedef struct {
    hx_cell cell;
    // Its neighbor on a cheapest way to the start or the nearest goal. There, it is the cell itself.
    hx_cell next_cell;
    uint64_t cost;
} hx_reached;

// The heights of a cell, in any unit.
typedef struct {
    // What a viewer stands on.
    int32_t ground;
    // What a line must pass over: the ground, or the tops of its trees.
    int32_t top;
} hx_height;

// The heights of a cell of the map.
typedef hx_height (*hx_heights)(void *user, hx_cell cell);

// Who looks, how far, and over what.
typedef struct {
    hx_cell viewer;
    uint32_t radius;
    // How far above the ground the viewer's eyes are.
    int32_t eye;
    // With NULL, the ground is level.
    hx_heights heights;
    void *user;
    // Whether a target has a height of its own above its ground, `target_height`. If not, it is as tall as the viewer.
    bool has_target_height;
    int32_t target_height;
} hx_view;

// A corner of a triangle.
typedef struct {
    // In a pass, world units from the view's corner with the least x and y. On the minimap, the screen's own units.
    float x;
    float y;
    hx_color color;
} hx_vertex;

// Draws a batch with alpha blending, three indices to a triangle. Copy what you keep. Return false to stop the pass.
typedef bool (*hx_draw_triangles)(void *user,
                                  const hx_vertex *vertices,
                                  size_t vertex_count,
                                  const uint16_t *indices,
                                  size_t index_count);

// Writes `value` to the stencil under a batch: 1 on circuit cells, and 2 on other walls. Return false to stop the pass.
typedef bool (*hx_draw_stencil)(void *user,
                                const hx_vertex *vertices,
                                size_t vertex_count,
                                const uint16_t *indices,
                                size_t index_count,
                                uint8_t value);

// One layer of the picture. For a whole picture, draw the first five in order.
typedef uint32_t hx_pass;

// What has happened to a cell of a board.
typedef uint32_t hx_claim;

// A cell of a board.
typedef struct {
    hx_claim claim;
    // 0 on a free cell.
    uint32_t player;
} hx_board_cell;

// One of the things that a turn does.
typedef uint32_t hx_turn_effect;

// It worked.
#define HX_OK 0

// A pointer is NULL.
#define HX_NULL_POINTER 1

// A number, a name or an enum value is not allowed, or an object has not been initialized.
#define HX_BAD_VALUE 2

// A buffer is too short.
#define HX_SHORT_BUFFER 3

// A cell or a point lies off the map, or out of range.
#define HX_OUTSIDE 4

// A file is malformed.
#define HX_BAD_FILE 5

// A size is past one of the library's limits.
#define HX_LIMIT 6

// The world is square, and the call is for hexagons.
#define HX_NOT_HEX 7

// There is nothing of that name.
#define HX_NOT_FOUND 8

// A callback asked to stop.
#define HX_STOPPED 9

// The library has a bug. Free what you passed to the call. In firmware, a bug calls `abort` instead.
#define HX_INTERNAL 10

#define HX_IDENTITY 0

#define HX_MIRROR 6

#define HX_ODD_Q 0

#define HX_EVEN_Q 1

#define HX_ODD_R 2

#define HX_EVEN_R 3

#define HX_TRIGRAM_EARTH 0

#define HX_TRIGRAM_WIND 1

#define HX_TRIGRAM_THUNDER 2

#define HX_TRIGRAM_WATER 3

#define HX_TRIGRAM_FIRE 4

#define HX_TRIGRAM_MOUNTAIN 5

#define HX_TRIGRAM_LAKE 6

#define HX_TRIGRAM_HEAVEN 7

#define HX_FLAT 0

#define HX_POINTY 1

#define HX_Y_UP 0

#define HX_Y_DOWN 1

// The path leads to the goal.
#define HX_PATH_GOAL 0

// There is no way. The path leads to the nearest cell that can be reached.
#define HX_PATH_UNREACHABLE 1

// A budget or the memory ran out. The path leads toward the goal.
#define HX_PATH_OVER_BUDGET 2

// The start is off the map. The path has no cells.
#define HX_PATH_BAD_START 3

// `hx_path_search_resume` has more to do. The path has no cells yet.
#define HX_PATH_PAUSED 4

#define HX_GRID_HEX 0

#define HX_GRID_SQUARE 1

#define HX_SHAPE_PARALLELOGRAM 0

#define HX_SHAPE_RECTANGLE 1

#define HX_SHAPE_HEXAGON 2

#define HX_MARKER_SPAWN 0

#define HX_MARKER_PORTAL 1

#define HX_MARKER_SAVEPOINT 2

#define HX_MARKER_DATANODE 3

#define HX_MARKER_LABEL 4

// In place of a type: an open cell.
#define HX_OPEN 4294967295

#define HX_WRAP_NONE 0

#define HX_WRAP_COLUMNS 1

#define HX_WRAP_ROWS 2

#define HX_WRAP_BOTH 3

#define HX_OBJECT_RECTANGLE 0

#define HX_OBJECT_ELLIPSE 1

#define HX_OBJECT_CAPSULE 2

#define HX_OBJECT_POINT 3

#define HX_OBJECT_POLYGON 4

#define HX_OBJECT_POLYLINE 5

#define HX_OBJECT_TEXT 6

#define HX_OBJECT_TILE 7

#define HX_PASS_GRID_LINES 0

#define HX_PASS_FILL 1

// For hosts that do not blur.
#define HX_PASS_GLOW 2

#define HX_PASS_CIRCUITS 3

#define HX_PASS_OUTLINE 4

// For hosts that blur.
#define HX_PASS_BLOOM_SOURCE 5

#define HX_PASS_STENCIL 6

#define HX_PASS_FOG 7

#define HX_CLAIM_FREE 0

#define HX_CLAIM_CAPTURED 1

#define HX_CLAIM_LOCKED 2

#define HX_TURN_CELLS_CAPTURED 0

// Their centers.
#define HX_TURN_HEXAGONS_FORMED 1

// Their centers.
#define HX_TURN_SUPER_HEXAGONS_FORMED 2

// The cells that are free again.
#define HX_TURN_TILES_REPLACED 3

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// A status in words, which are never NULL and never freed.
const char *hx_status_message(hx_status status);

// How many steps lie between two cells.
uint64_t hx_cell_distance(hx_cell a, hx_cell b);

// Writes a cell's six neighbors, in turn from the one at q + 1.
hx_status hx_cell_neighbors(hx_cell cell, hx_cell *six);

// Lists the cells of a line, with both ends.
hx_status hx_cell_line_to(hx_cell from, hx_cell to, hx_cell *cells, size_t capacity, size_t *count);

// Lists the cells within `radius` steps.
hx_status hx_cell_range(hx_cell center, uint32_t radius, hx_cell *cells, size_t capacity, size_t *count);

// Lists the cells that are exactly `radius` steps away, in turn.
hx_status hx_cell_ring(hx_cell center, uint32_t radius, hx_cell *cells, size_t capacity, size_t *count);

// A cell's column and row.
hx_status hx_cell_to_offset(hx_cell cell, hx_offset_kind kind, hx_offset *offset);

// The cell at a column and row.
hx_status hx_cell_from_offset(hx_offset offset, hx_offset_kind kind, hx_cell *cell);

// Turns and mirrors a cell about `center`.
hx_status hx_transform_apply_about(hx_transform transform, hx_cell cell, hx_cell center, hx_cell *moved);

// The transform that does `first` and then `second`.
hx_status hx_transform_then(hx_transform first, hx_transform second, hx_transform *both);

// The transform that undoes this one.
hx_status hx_transform_inverse(hx_transform transform, hx_transform *inverse);

// The ground with a King Wen number of 1 to 64.
hx_status hx_ground_of(uint32_t king_wen, hx_ground *ground);

// The King Wen number of two trigrams.
hx_status hx_ground_kw_of(hx_trigram upper, hx_trigram lower, uint32_t *king_wen);

// Sets up a map. It keeps using `walls->words`, which may be in flash. You may change them between calls.
hx_status hx_int_map_init(hx_int_map *map, const hx_int_layout *layout, const hx_bit_plane *walls);

// Whether a cell is a wall.
bool hx_int_map_cell_is_solid(const hx_int_map *map, hx_cell cell);

// The cell that holds a point. It may lie off the map.
hx_status hx_int_map_world_to_cell(const hx_int_map *map, int32_t x, int32_t y, hx_cell *cell);

// A cell's center.
hx_status hx_int_map_cell_to_world(const hx_int_map *map, hx_cell cell, hx_int_point *center);

// Writes a cell's six corners, rounded.
hx_status hx_int_map_corners(const hx_int_map *map, hx_cell cell, hx_int_point *six);

// Lists the map's cells that reach into a view, from the top down. A view that is out of range is `HX_OUTSIDE`.
hx_status hx_int_map_visible_cells(const hx_int_map *map,
                                   int32_t x0,
                                   int32_t y0,
                                   int32_t x1,
                                   int32_t y1,
                                   hx_visible_cell *cells,
                                   size_t capacity,
                                   size_t *count);

// Whether the cell that holds a point is a wall.
bool hx_int_map_point_is_solid(const hx_int_map *map, int32_t x, int32_t y);

// Whether the box between any two opposite corners overlaps a wall. Touching is not overlapping.
bool hx_int_map_collide_box(const hx_int_map *map, int32_t x0, int32_t y0, int32_t x1, int32_t y1);

// Whether a circle overlaps a wall.
bool hx_int_map_collide_circle(const hx_int_map *map, int32_t x, int32_t y, int32_t radius);

// Whether a segment meets a wall. If so, it writes `hit`, which may be NULL.
bool hx_int_map_line_test_hit(const hx_int_map *map, int32_t x0, int32_t y0, int32_t x1, int32_t y1, hx_int_hit *hit);

// Whether a box meets a wall as it moves by (dx, dy). If so, it writes `hit`, which may be NULL.
bool hx_int_map_sweep_box(const hx_int_map *map,
                          int32_t x0,
                          int32_t y0,
                          int32_t x1,
                          int32_t y1,
                          int32_t dx,
                          int32_t dy,
                          hx_int_hit *hit);

// Moves a box by (dx, dy) along the walls. One that starts in a wall is first pushed out, by at most `max_push`.
hx_status hx_int_map_move_and_slide_box(const hx_int_map *map,
                                        int32_t x0,
                                        int32_t y0,
                                        int32_t x1,
                                        int32_t y1,
                                        int32_t dx,
                                        int32_t dy,
                                        uint32_t max_push,
                                        hx_int_slide *slide);

// As `hx_int_map_sweep_box`, for a circle.
bool hx_int_map_sweep_circle(const hx_int_map *map,
                             int32_t x,
                             int32_t y,
                             int32_t radius,
                             int32_t dx,
                             int32_t dy,
                             hx_int_hit *hit);

// As `hx_int_map_move_and_slide_box`, for a circle.
hx_status hx_int_map_move_and_slide_circle(const hx_int_map *map,
                                           int32_t x,
                                           int32_t y,
                                           int32_t radius,
                                           int32_t dx,
                                           int32_t dy,
                                           uint32_t max_push,
                                           hx_int_slide *slide);

// What is left of a velocity after a move: its part along the last surface, and none in a corner.
hx_status hx_int_slide_clip_velocity(const hx_int_slide *slide, int32_t x, int32_t y, hx_int_point *velocity);

// The shortest push that frees a box; zero if it overlaps no wall. If there is no free place within 32 cells, that is `HX_NOT_FOUND`.
hx_status hx_int_map_push_out_box(const hx_int_map *map,
                                  int32_t x0,
                                  int32_t y0,
                                  int32_t x1,
                                  int32_t y1,
                                  hx_int_point *push);

// The same for a circle.
hx_status hx_int_map_push_out_circle(const hx_int_map *map, int32_t x, int32_t y, int32_t radius, hx_int_point *push);

// Lists the solid cells that a box overlaps.
hx_status hx_int_map_colliding_cells_box(const hx_int_map *map,
                                         int32_t x0,
                                         int32_t y0,
                                         int32_t x1,
                                         int32_t y1,
                                         hx_cell *cells,
                                         size_t capacity,
                                         size_t *count);

// The same for a circle.
hx_status hx_int_map_colliding_cells_circle(const hx_int_map *map,
                                            int32_t x,
                                            int32_t y,
                                            int32_t radius,
                                            hx_cell *cells,
                                            size_t capacity,
                                            size_t *count);

// Lists the cells that a segment crosses, in order.
hx_status hx_int_map_crossed_cells(const hx_int_map *map,
                                   int32_t x0,
                                   int32_t y0,
                                   int32_t x1,
                                   int32_t y1,
                                   hx_cell *cells,
                                   size_t capacity,
                                   size_t *count);

// Sets up a search. It keeps using `memory`, which is aligned to `HX_MEMORY_ALIGN`, and is at least `HX_PATH_SEARCH_BYTES(2)`.
hx_status hx_path_search_init(hx_path_search *search,
                              void *memory,
                              size_t bytes);

// Begins a search for a path that costs at most `max_cost`, and forgets the last one.
hx_status hx_path_search_start(hx_path_search *search,
                               const hx_int_map *map,
                               hx_cell start,
                               hx_cell goal,
                               uint32_t max_cost);

// Looks at up to `max_cells` more cells. Once the search has ended, each call lists the path from start to end.
//
// With a NULL `cost`, every step costs 1.
hx_status hx_path_search_resume(hx_path_search *search,
                                const hx_int_map *map,
                                uint32_t max_cells,
                                hx_step_cost cost,
                                void *user,
                                hx_path *path,
                                hx_cell *cells,
                                size_t capacity,
                                size_t *count);

// The next cell on a shortest way from `from` to `goal`, round any wall; on the goal, that cell itself.
//
// `memory` is aligned to `HX_MEMORY_ALIGN`. With `HX_CHASE_BYTES(radius)` of it, the way keeps within that radius of the goal, in q and
// in r. If there is no such way, that is `HX_NOT_FOUND`.
hx_status hx_int_map_chase(const hx_int_map *map,
                           hx_cell from,
                           hx_cell goal,
                           void *memory,
                           size_t bytes,
                           hx_cell *next);

// Whether one cell sees another.
bool hx_int_map_line_of_sight(const hx_int_map *map, hx_cell from, hx_cell to);

// Lists the map's cells that are seen within `radius` steps, walls too.
//
// `memory` is aligned to `HX_MEMORY_ALIGN`. Less of it than `HX_SIGHT_BYTES(radius)` is `HX_SHORT_BUFFER`, with a count of 0.
hx_status hx_int_map_field_of_view(const hx_int_map *map,
                                   hx_cell viewer,
                                   uint32_t radius,
                                   void *memory,
                                   size_t bytes,
                                   hx_cell *cells,
                                   size_t capacity,
                                   size_t *count);

// Makes an empty world of 1 to 8192 cells each way. Its middle cell is at (0, 0), y is up, and the outside is solid.
//
// Hexagons have a flat top, and 60 units from the center to a corner.
hx_status hx_world_new(hx_grid_type grid, uint32_t size, hx_world **world, hx_error *error);

// Makes an empty hex world of any shape. Otherwise as `hx_world_new`.
hx_status hx_world_new_with_shape(hx_grid_shape shape, uint32_t size, hx_world **world, hx_error *error);

// Reads the bytes of a zone file. After a failure, `*world` is NULL.
//
// A `procgen` zone is generated, unless it names chunks. Then it needs `hx_world_generate`, and until then moving, searching and
// drawing fail with `HX_NOT_FOUND`.
hx_status hx_world_parse(const void *bytes,
                         size_t length,
                         hx_world **world,
                         hx_error *error);

void hx_world_free(hx_world *world);

// Lists the warnings of the latest parse, generation or stamp.
hx_status hx_world_warnings(const hx_world *world, hx_error *warnings, size_t capacity, size_t *count, hx_error *error);

// Writes the text of the world's zone file, with no zero after it.
hx_status hx_world_save(const hx_world *world, char *bytes, size_t capacity, size_t *length, hx_error *error);

// The zone's name, which may be empty.
hx_status hx_world_name(const hx_world *world, hx_text *name, hx_error *error);

// How many columns of cells it has. A parallelogram and a rectangle have as many cells in each.
uint32_t hx_world_size(const hx_world *world);

// Its outline. That of a square world is `HX_SHAPE_PARALLELOGRAM`.
hx_grid_shape hx_world_shape(const hx_world *world);

// Whether a cell is on the map.
bool hx_world_contains(const hx_world *world, hx_cell cell);

// Whether its cells are hexagons.
bool hx_world_is_hex(const hx_world *world);

// Places the hexagons anew: the middle one at (0, 0), with columns and rows so far apart. It is not saved.
hx_status hx_world_set_layout(hx_world *world,
                              hx_orientation orientation,
                              hx_y_axis y_axis,
                              double spacing_x,
                              double spacing_y,
                              hx_error *error);

// The cell that holds a point. It may lie off the map.
hx_status hx_world_world_to_cell(const hx_world *world, double x, double y, hx_cell *cell, hx_error *error);

// A cell's center.
hx_status hx_world_cell_to_world(const hx_world *world, hx_cell cell, hx_point *center, hx_error *error);

// What `hx_int_map_init` needs for this world, with `scale` whole units to each of its own: for lockstep play, or to
// write into firmware. A world that wraps or has edge walls is `HX_BAD_VALUE`.
hx_status hx_world_in_whole_units(const hx_world *world,
                                  uint32_t scale,
                                  hx_int_layout *layout,
                                  hx_bit_plane *walls,
                                  hx_error *error);

// Makes a world with those walls of a hex zone for which `is_wall` holds: all but water, say, for shots.
//
// It copies nothing, and follows each change to `world`. It has the same boundary, seams and edge walls. Keep `world` and `user`
// until you have freed it. Each query on it calls `is_wall`, on the thread that asks.
hx_status hx_world_walls_where(const hx_world *world,
                               hx_wall_filter is_wall,
                               void *user,
                               hx_world **walls,
                               hx_error *error);

// Whether it is a `procgen` zone that has not been generated as it now stands.
bool hx_world_needs_generation(const hx_world *world);

// Makes it a `procgen` zone with this seed.
hx_status hx_world_set_seed(hx_world *world, uint64_t seed, hx_error *error);

// Generates a `procgen` zone. `find_chunk` is asked once for each chunk, and may be NULL if the zone names none.
hx_status hx_world_generate(hx_world *world, hx_find_chunk find_chunk, void *user, hx_error *error);

// Lists the markers: those of the file, and then the generated ones.
hx_status hx_world_all_markers(const hx_world *world,
                               hx_marker *markers,
                               size_t capacity,
                               size_t *count,
                               hx_error *error);

// Adds a marker, as an edit. All but a spawn stand in the middle of the cell at (x, y).
//
// `to_zone` and `to_portal` are for a portal, and may be NULL.
hx_status hx_world_add_marker(hx_world *world,
                              hx_marker_kind kind,
                              const char *name,
                              double x,
                              double y,
                              const char *to_zone,
                              const char *to_portal,
                              hx_error *error);

// Moves a marker to a cell, as an edit. `index` is its place in `hx_world_all_markers`.
hx_status hx_world_move_marker(hx_world *world, size_t index, hx_cell cell, hx_error *error);

// Removes a marker, as an edit.
hx_status hx_world_remove_marker(hx_world *world, size_t index, hx_error *error);

// Lists the drops, placed by hand or generated.
hx_status hx_world_drops(const hx_world *world, hx_drop *drops, size_t capacity, size_t *count, hx_error *error);

// Whether a cell drops an item. If so, it writes `item`, which may be NULL.
bool hx_world_drop_at(const hx_world *world, hx_cell cell, hx_text *item);

// Lists the cell types. An `hx_cell_type_id` is a place in this list.
hx_status hx_world_cell_types(const hx_world *world,
                              hx_cell_type *cell_types,
                              size_t capacity,
                              size_t *count,
                              hx_error *error);

// The cell type with this name.
hx_status hx_world_cell_type_named(const hx_world *world,
                                   const char *name,
                                   hx_cell_type_id *cell_type,
                                   hx_error *error);

// Adds a cell type, whose name is one word. It is not undone, and leaves the history of edits as it is.
hx_status hx_world_add_cell_type(hx_world *world,
                                 const char *name,
                                 hx_look look,
                                 hx_cell_type_id *cell_type,
                                 hx_error *error);

// Whether a cell is a wall. Off the map, that is whether there is a boundary.
bool hx_world_cell_is_solid(const hx_world *world, hx_cell cell);

// A cell's type, or `HX_OPEN`. A cell off the map is `HX_OUTSIDE`.
hx_status hx_world_cell_type(const hx_world *world, hx_cell cell, hx_cell_type_id *cell_type, hx_error *error);

// Whether a cell is a wall. If so, it writes `look`, which may be NULL. Off the map, it is that of the boundary.
bool hx_world_look(const hx_world *world, hx_cell cell, hx_look *look);

// Sets a cell to a type, or to `HX_OPEN`. It is saved. `drop` names the item that a wall drops, and may be NULL.
hx_status hx_world_set_cell(hx_world *world,
                            hx_cell cell,
                            hx_cell_type_id cell_type,
                            const char *drop,
                            hx_error *error);

// Opens a cell. It is saved.
hx_status hx_world_clear_cell(hx_world *world, hx_cell cell, hx_error *error);

// Sets a cell to the first type with this look. If there is none, it adds one with a name such as `look3`.
hx_status hx_world_set_look(hx_world *world, hx_cell cell, hx_look look, hx_error *error);

// Breaks or raises a wall for play alone. It is not saved, and lasts until the cell is restored or edited. Undo leaves it.
hx_status hx_world_override_cell(hx_world *world,
                                 hx_cell cell,
                                 hx_cell_type_id cell_type,
                                 hx_error *error);

// Undoes `hx_world_override_cell` on one cell, and returns whether that changed it.
bool hx_world_restore_cell(hx_world *world, hx_cell cell);

// Lists the cells that `hx_world_override_cell` has changed: the broken walls, as for a saved game.
hx_status hx_world_overridden_cells(const hx_world *world,
                                    hx_cell *cells,
                                    size_t capacity,
                                    size_t *count,
                                    hx_error *error);

// Makes all that is off the map a wall with this look, or open with NULL. It is not saved: in a file, the first type is the
// boundary.
hx_status hx_world_override_boundary(hx_world *world,
                                     const hx_look *look,
                                     hx_error *error);

// Whether the cell that holds a point is a wall.
bool hx_world_point_is_solid(const hx_world *world, double x, double y);

// Whether the box between any two opposite corners overlaps a wall. Touching is not overlapping.
bool hx_world_collide_box(const hx_world *world, double x0, double y0, double x1, double y1);

// Whether a segment meets a wall. If so, it writes `hit`, which may be NULL.
bool hx_world_line_test_hit(const hx_world *world, double x0, double y0, double x1, double y1, hx_hit *hit);

// Whether a box meets a wall as it moves by (dx, dy). If so, it writes `hit`, which may be NULL.
bool hx_world_sweep_box(const hx_world *world,
                        double x0,
                        double y0,
                        double x1,
                        double y1,
                        double dx,
                        double dy,
                        hx_hit *hit);

// Moves a box by (dx, dy) along the walls. One that starts in a wall is first pushed out.
hx_status hx_world_move_and_slide_box(const hx_world *world,
                                      double x0,
                                      double y0,
                                      double x1,
                                      double y1,
                                      double dx,
                                      double dy,
                                      hx_slide *slide,
                                      hx_error *error);

// What is left of a velocity after a move: its part along the last surface, and none in a corner.
hx_status hx_slide_clip_velocity(const hx_slide *slide, double x, double y, hx_point *velocity, hx_error *error);

// Whether a circle overlaps a wall. Circles are for worlds of hexagons.
hx_status hx_world_collide_circle(const hx_world *world,
                                  double x,
                                  double y,
                                  double radius,
                                  bool *overlaps,
                                  hx_error *error);

// Whether a circle meets a wall as it moves by (dx, dy). If so, it writes `hit`, which may be NULL.
hx_status hx_world_sweep_circle(const hx_world *world,
                                double x,
                                double y,
                                double radius,
                                double dx,
                                double dy,
                                bool *meets,
                                hx_hit *hit,
                                hx_error *error);

// Moves a circle by (dx, dy) along the walls. One that starts in a wall is first pushed out.
hx_status hx_world_move_and_slide_circle(const hx_world *world,
                                         double x,
                                         double y,
                                         double radius,
                                         double dx,
                                         double dy,
                                         hx_slide *slide,
                                         hx_error *error);

// The shortest push that frees a box from the walls of a world of hexagons; zero if it overlaps none. If there is no free place
// within 32 cells, that is `HX_NOT_FOUND`.
hx_status hx_world_push_out_box(const hx_world *world,
                                double x0,
                                double y0,
                                double x1,
                                double y1,
                                hx_point *push,
                                hx_error *error);

// The same for a circle.
hx_status hx_world_push_out_circle(const hx_world *world,
                                   double x,
                                   double y,
                                   double radius,
                                   hx_point *push,
                                   hx_error *error);

// Lists the solid hexagons that a box overlaps.
hx_status hx_world_colliding_cells_box(const hx_world *world,
                                       double x0,
                                       double y0,
                                       double x1,
                                       double y1,
                                       hx_cell *cells,
                                       size_t capacity,
                                       size_t *count,
                                       hx_error *error);

// The same for a circle.
hx_status hx_world_colliding_cells_circle(const hx_world *world,
                                          double x,
                                          double y,
                                          double radius,
                                          hx_cell *cells,
                                          size_t capacity,
                                          size_t *count,
                                          hx_error *error);

// Lists the corners of the polygon that a light reaches on hexagons, within the square that goes `reach` to each side of it.
hx_status hx_world_light(const hx_world *world,
                         double x,
                         double y,
                         double reach,
                         hx_point *corners,
                         size_t capacity,
                         size_t *count,
                         hx_error *error);

// Which of its sides are joined.
hx_wrap hx_world_wrapping(const hx_world *world);

// Joins sides of a hex zone, or parts them. It is saved, and ends the history of edits.
hx_status hx_world_set_wrap(hx_world *world, hx_wrap wrap, hx_error *error);

// The copy of a cell that is on the map. Beyond a side that is not joined, that is `HX_OUTSIDE`.
hx_status hx_world_wrap_cell(const hx_world *world, hx_cell cell, hx_cell *own, hx_error *error);

// The same for a point on hexagons. Keep a mover's position there.
hx_status hx_world_wrap_point(const hx_world *world, double x, double y, hx_point *own, hx_error *error);

// The copy of a point that is nearest to another: where to draw it, or to aim at it.
hx_status hx_world_nearest_copy(const hx_world *world,
                                double x,
                                double y,
                                double near_x,
                                double near_y,
                                hx_point *copy,
                                hx_error *error);

// The type of the wall on the edge between two neighbors in a hex zone, or `HX_OPEN`.
hx_status hx_world_edge_wall(const hx_world *world, hx_cell a, hx_cell b, hx_cell_type_id *cell_type, hx_error *error);

// Puts a wall of a type on that edge, or with `HX_OPEN` takes it away, as an edit.
hx_status hx_world_set_edge_wall(hx_world *world, hx_cell a, hx_cell b, hx_cell_type_id cell_type, hx_error *error);

// Reads the bytes of a Tiled map, in XML or JSON, and joins the sides that `wrap` names. `find_file` may be NULL.
hx_status hx_tiled_parse(const void *bytes,
                         size_t length,
                         hx_wrap wrap,
                         hx_find_file find_file,
                         void *user,
                         hx_tiled **tiled,
                         hx_error *error);

void hx_tiled_free(hx_tiled *tiled);

// Lists the warnings of its parse.
hx_status hx_tiled_warnings(const hx_tiled *tiled, hx_error *warnings, size_t capacity, size_t *count, hx_error *error);

// Makes a world whose walls are the cells where the bool tile property `solid` holds. It does not keep the Tiled map.
//
// Unless `cost` is NULL, it names the int property that a search without a callback pays to enter a cell, or `default_cost` without it.
hx_status hx_tiled_walls(const hx_tiled *tiled,
                         const char *solid,
                         const char *cost,
                         uint32_t default_cost,
                         hx_world **walls,
                         hx_error *error);

// Writes a property of a cell's tiles as Tiled does, with no zero after it. If none has it, that is `HX_NOT_FOUND`.
hx_status hx_tiled_tile_property(const hx_tiled *tiled,
                                 hx_cell cell,
                                 const char *name,
                                 char *bytes,
                                 size_t capacity,
                                 size_t *length,
                                 hx_error *error);

// Lists the objects of all layers. The functions below name one by its `index` in this list.
hx_status hx_tiled_objects(const hx_tiled *tiled, hx_object *objects, size_t capacity, size_t *count, hx_error *error);

// As `hx_tiled_tile_property`, for a property of an object.
hx_status hx_tiled_object_property(const hx_tiled *tiled,
                                   size_t index,
                                   const char *name,
                                   char *bytes,
                                   size_t capacity,
                                   size_t *length,
                                   hx_error *error);

// Lists the points of a polygon or a polyline, on the map. Other objects have none.
hx_status hx_tiled_object_points(const hx_tiled *tiled,
                                 size_t index,
                                 hx_point *points,
                                 size_t capacity,
                                 size_t *count,
                                 hx_error *error);

hx_status hx_navigator_new(hx_navigator **navigator, hx_error *error);

void hx_navigator_free(hx_navigator *navigator);

// Lists a cheapest path, from start to end. With a NULL `cost`, every step costs 1, or what `hx_tiled_walls` was told.
//
// The search ends early if the path would cost more than `max_cost`, or after looking at `max_cells` cells. Each may be
// `HX_UNLIMITED`.
hx_status hx_navigator_find_path(hx_navigator *navigator,
                                 const hx_world *world,
                                 hx_cell start,
                                 hx_cell goal,
                                 uint32_t max_cost,
                                 uint32_t max_cells,
                                 hx_step_cost cost,
                                 void *user,
                                 hx_path *path,
                                 hx_cell *cells,
                                 size_t capacity,
                                 size_t *count,
                                 hx_error *error);

// Lists the open cells that are connected to `start`.
hx_status hx_navigator_flood_fill(hx_navigator *navigator,
                                  const hx_world *world,
                                  hx_cell start,
                                  hx_cell *cells,
                                  size_t capacity,
                                  size_t *count,
                                  hx_error *error);

// Lists the cells that can be reached from `start` for at most `max_cost`, the cheapest first. `cost` may be NULL.
hx_status hx_navigator_movement_range(hx_navigator *navigator,
                                      const hx_world *world,
                                      hx_cell start,
                                      uint32_t max_cost,
                                      hx_step_cost cost,
                                      void *user,
                                      hx_reached *cells,
                                      size_t capacity,
                                      size_t *count,
                                      hx_error *error);

// Lists the cells from which a goal can be reached for at most `max_cost`, the cheapest first. `cost` may be NULL.
hx_status hx_navigator_distance_field(hx_navigator *navigator,
                                      const hx_world *world,
                                      const hx_cell *goals,
                                      size_t goal_count,
                                      uint32_t max_cost,
                                      hx_step_cost cost,
                                      void *user,
                                      hx_reached *cells,
                                      size_t capacity,
                                      size_t *count,
                                      hx_error *error);

// Makes the field that `hx_navigator_distance_field` lists. It keeps neither the navigator nor the world.
hx_status hx_field_new(hx_navigator *navigator,
                       const hx_world *world,
                       const hx_cell *goals,
                       size_t goal_count,
                       uint32_t max_cost,
                       hx_step_cost cost,
                       void *user,
                       hx_field **field,
                       hx_error *error);

void hx_field_free(hx_field *field);

// Whether the field reaches a cell. If so, it writes `found`, which may be NULL.
bool hx_field_look_up(const hx_field *field, hx_cell cell, hx_reached *found);

// Lists waypoints along which a circle sweeps clear, from where it is to a goal, on a world of hexagons.
//
// It finds them wherever a circle a tenth wider could go. Unless `*end` is `HX_PATH_GOAL`, they lead as near as they can; a circle that
// overlaps a wall has `HX_PATH_BAD_START`. It looks for a way of about `max_length` at most, which may be `INFINITY`.
hx_status hx_navigator_find_way_circle(hx_navigator *navigator,
                                       const hx_world *world,
                                       double x,
                                       double y,
                                       double radius,
                                       double goal_x,
                                       double goal_y,
                                       double max_length,
                                       hx_path_end *end,
                                       hx_point *points,
                                       size_t capacity,
                                       size_t *count,
                                       hx_error *error);

// The same for the middle of a box.
hx_status hx_navigator_find_way_box(hx_navigator *navigator,
                                    const hx_world *world,
                                    double x0,
                                    double y0,
                                    double x1,
                                    double y1,
                                    double goal_x,
                                    double goal_y,
                                    double max_length,
                                    hx_path_end *end,
                                    hx_point *points,
                                    size_t capacity,
                                    size_t *count,
                                    hx_error *error);

// Makes a field for circles, as far as ways of about `max_length` lead from the goals. It keeps neither the navigator nor the world.
hx_status hx_way_field_new_circle(hx_navigator *navigator,
                                  const hx_world *world,
                                  double radius,
                                  const hx_point *goals,
                                  size_t goal_count,
                                  double max_length,
                                  hx_way_field **field,
                                  hx_error *error);

// The same for boxes.
hx_status hx_way_field_new_box(hx_navigator *navigator,
                               const hx_world *world,
                               double width,
                               double height,
                               const hx_point *goals,
                               size_t goal_count,
                               double max_length,
                               hx_way_field **field,
                               hx_error *error);

void hx_way_field_free(hx_way_field *field);

// Whether a mover with its middle at (x, y) has a way. If so, it writes the point to head for in `next`, which may be NULL.
//
// `world` is the one that the field was made on. Ask again each frame.
hx_status hx_way_field_next_point(const hx_way_field *field,
                                  const hx_world *world,
                                  double x,
                                  double y,
                                  bool *has_way,
                                  hx_point *next,
                                  hx_error *error);

// Prepares a world of hexagons, in up to 64 bytes a cell. `cost` may be NULL. It keeps neither the navigator nor the world.
hx_status hx_routes_new(hx_navigator *navigator,
                        const hx_world *world,
                        hx_step_cost cost,
                        void *user,
                        hx_routes **routes,
                        hx_error *error);

void hx_routes_free(hx_routes *routes);

// Reads again the cells whose walls, edge walls or costs have changed. A world with other cells or seams is `HX_BAD_VALUE`.
hx_status hx_routes_update(hx_routes *routes,
                           hx_navigator *navigator,
                           const hx_world *world,
                           const hx_cell *changed,
                           size_t changed_count,
                           hx_step_cost cost,
                           void *user,
                           hx_error *error);

// Whether there is a path, which is known at once.
bool hx_routes_is_reachable(const hx_routes *routes, hx_cell start, hx_cell goal);

// Lists a cheapest path, from start to end. One that cannot reach its goal has only its start.
hx_status hx_routes_find_path(const hx_routes *routes,
                              hx_navigator *navigator,
                              hx_cell start,
                              hx_cell goal,
                              hx_path *path,
                              hx_cell *cells,
                              size_t capacity,
                              size_t *count,
                              hx_error *error);

// Lists the cells that are seen within `radius` steps, walls too.
hx_status hx_navigator_field_of_view(hx_navigator *navigator,
                                     const hx_world *world,
                                     hx_cell viewer,
                                     uint32_t radius,
                                     hx_cell *cells,
                                     size_t capacity,
                                     size_t *count,
                                     hx_error *error);

// Whether one cell sees another.
hx_status hx_world_line_of_sight(const hx_world *world, hx_cell from, hx_cell to, bool *sees, hx_error *error);

// Lists the cells that a view sees.
hx_status hx_navigator_look(hx_navigator *navigator,
                            const hx_world *world,
                            const hx_view *view,
                            hx_cell *cells,
                            size_t capacity,
                            size_t *count,
                            hx_error *error);

// Whether a view sees one cell.
hx_status hx_view_sees(const hx_view *view, const hx_world *world, hx_cell target, bool *sees, hx_error *error);

// Makes fog that hides all of a world. It does not keep the world.
hx_status hx_fog_new(const hx_world *world, hx_fog **fog, hx_error *error);

void hx_fog_free(hx_fog *fog);

// Whether a cell has been revealed.
bool hx_fog_is_revealed(const hx_fog *fog, hx_cell cell);

// Lists the revealed cells, as for a saved game.
hx_status hx_fog_revealed(const hx_fog *fog, hx_cell *cells, size_t capacity, size_t *count, hx_error *error);

// Reveals some cells. Those off the map are left out.
hx_status hx_fog_reveal(hx_fog *fog, const hx_cell *cells, size_t count, hx_error *error);

// Reveals the hexagons within `radius` steps, walls or not.
hx_status hx_fog_reveal_range(hx_fog *fog, hx_cell center, uint32_t radius, hx_error *error);

// Reveals the hexagons that are seen within `radius` steps.
hx_status hx_fog_reveal_sight(hx_fog *fog,
                              hx_navigator *navigator,
                              const hx_world *world,
                              hx_cell viewer,
                              uint32_t radius,
                              hx_error *error);

// Hides everything again.
hx_status hx_fog_reset(hx_fog *fog, hx_error *error);

// Makes a renderer whose batches have at most `batch_size` vertices and as many indices: 48 to 65535.
//
// `stencil` may be NULL if you draw no stencil.
hx_status hx_renderer_new(hx_draw_triangles triangles,
                          hx_draw_stencil stencil,
                          void *user,
                          size_t batch_size,
                          hx_renderer **renderer,
                          hx_error *error);

void hx_renderer_free(hx_renderer *renderer);

// Draws one pass of what lies in the view between two opposite corners. `fog` may be NULL: nothing is hidden then, and
// `HX_PASS_FOG` draws nothing.
hx_status hx_renderer_draw(hx_renderer *renderer,
                           const hx_world *world,
                           const hx_fog *fog,
                           hx_pass pass,
                           double x0,
                           double y0,
                           double x1,
                           double y1,
                           hx_error *error);

// Draws an editor's cursor on a cell.
hx_status hx_renderer_draw_cursor(hx_renderer *renderer,
                                  const hx_world *world,
                                  hx_cell cell,
                                  hx_color color,
                                  double x0,
                                  double y0,
                                  double x1,
                                  double y1,
                                  hx_error *error);

// Draws the world around (x, y) into a rectangle of the screen, where y is down. `fog` may be NULL.
//
// `range` world units reach from the middle to the nearer sides.
hx_status hx_renderer_draw_minimap(hx_renderer *renderer,
                                   const hx_world *world,
                                   const hx_fog *fog,
                                   double x,
                                   double y,
                                   double range,
                                   float left,
                                   float top,
                                   float right,
                                   float bottom,
                                   hx_error *error);

// Paints the whole world into `width` by `height` pixels, row by row from the top. Each side is 1 to 65535.
//
// `fog` may be NULL.
hx_status hx_renderer_bake_world_map(const hx_renderer *renderer,
                                     const hx_world *world,
                                     const hx_fog *fog,
                                     uint32_t width,
                                     uint32_t height,
                                     hx_color *pixels,
                                     size_t capacity,
                                     size_t *count,
                                     hx_error *error);

// The box of the world that such a world map shows, for placing markers on it.
hx_status hx_world_map_view(const hx_world *world,
                            uint32_t width,
                            uint32_t height,
                            hx_point *min,
                            hx_point *max,
                            hx_error *error);

// Whether circuit cells show their traces.
bool hx_renderer_circuit_traces(const hx_renderer *renderer);

// Shows or hides the traces of circuit cells.
hx_status hx_renderer_set_circuit_traces(hx_renderer *renderer, bool on, hx_error *error);

// Sets the widths of outlines and traces, as shares of the way from an edge to the center. They start as 0.1 and 0.07.
hx_status hx_renderer_set_widths(hx_renderer *renderer, float outline, float trace, hx_error *error);

// Sets the glow's width, as for outlines, and its strength. They start as 1 and 135.
hx_status hx_renderer_set_glow(hx_renderer *renderer, float width, uint8_t strength, hx_error *error);

// Sets the grid lines' width, as for outlines, and their color.
hx_status hx_renderer_set_grid_lines(hx_renderer *renderer, float width, hx_color color, hx_error *error);

// Sets the color of fog, and that of open cells on the minimap and the world map.
hx_status hx_renderer_set_colors(hx_renderer *renderer, hx_color fog, hx_color floor, hx_error *error);

// Paints the cells within `radius` steps with a type, or erases them with `HX_OPEN`. Those off the map are left out.
//
// This is an edit: it is saved, and can be undone. Setting a cell, the layout or the seed, and generating, end the history.
hx_status hx_world_paint_range(hx_world *world,
                               hx_cell center,
                               uint32_t radius,
                               hx_cell_type_id cell_type,
                               hx_error *error);

// Paints or erases a line with both its ends, as an edit.
hx_status hx_world_paint_line(hx_world *world, hx_cell from, hx_cell to, hx_cell_type_id cell_type, hx_error *error);

// Paints or erases the cells that are joined to `start` and hold the same, as an edit.
hx_status hx_world_paint_flood(hx_world *world, hx_cell start, hx_cell_type_id cell_type, hx_error *error);

// Puts the walls and open cells of a chunk file on a world of hexagons, as an edit.
hx_status hx_world_stamp(hx_world *world,
                         const void *bytes,
                         size_t length,
                         hx_cell center,
                         hx_transform transform,
                         hx_error *error);

// Changes how every cell of a type looks, as an edit.
hx_status hx_world_set_type_look(hx_world *world, hx_cell_type_id cell_type, hx_look look, hx_error *error);

// Groups the edits that follow into one stroke, as for a drag of the mouse.
hx_status hx_world_begin_stroke(hx_world *world, hx_error *error);

// Ends the stroke under way, if there is one.
hx_status hx_world_end_stroke(hx_world *world, hx_error *error);

// Undoes the last edit or stroke, and returns whether there was one.
bool hx_world_undo(hx_world *world);

// Does again what was last undone, and returns whether there was any.
bool hx_world_redo(hx_world *world);

hx_status hx_board_new(uint32_t radius, hx_board **board, hx_error *error);

void hx_board_free(hx_board *board);

hx_status hx_board_get_cell(const hx_board *board, hx_cell cell, hx_board_cell *state, hx_error *error);

// Sets a cell, for a game with capture rules of its own. A turn without tiles then applies the other rules.
hx_status hx_board_set_cell(hx_board *board, hx_cell cell, hx_board_cell state, hx_error *error);

// Plays a turn. `hx_board_last_turn` then tells what it did.
hx_status hx_board_play(hx_board *board, uint32_t player, const hx_cell *tiles, size_t count, hx_error *error);

// Lists the cells of one effect of the last turn.
hx_status hx_board_last_turn(const hx_board *board,
                             hx_turn_effect effect,
                             hx_cell *cells,
                             size_t capacity,
                             size_t *count,
                             hx_error *error);

// Lists the centers of the super hexagons on the board: seven cells that are all locked.
hx_status hx_board_super_hexagons(const hx_board *board,
                                  hx_cell *cells,
                                  size_t capacity,
                                  size_t *count,
                                  hx_error *error);

// A player's points.
uint64_t hx_board_score(const hx_board *board, uint32_t player);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* HEXARCHY_H */
