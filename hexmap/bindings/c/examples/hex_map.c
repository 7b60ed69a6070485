#include "hex_map.h"

enum { MOST_TYPES = 65535, BATCH_SIZE = 65535 };

static hx_world *world;
static hx_renderer *renderer;
static bool shows_traces = true;
// What HexMap_get_cell points into.
static MapCell by_type[MOST_TYPES], boundary;
static const MapCell EMPTY = {.empty = true};

static hx_color color_of(ColorRGB color) { return (hx_color){color.red, color.green, color.blue, color.alpha}; }

static ColorRGB rgb_of(hx_color color) { return (ColorRGB){color.r, color.g, color.b, color.a}; }

static hx_look look_of(const MapCell *cell) {
    return (hx_look){color_of(cell->primaryColor), color_of(cell->outlineColor), cell->circuitPattern};
}

static void replace_world(hx_world *next) {
    hx_world_free(world);
    world = next;
}

static void start_anew(uint32_t size, MapCell outside) {
    hx_world *next;
    if (hx_world_new(HX_GRID_HEX, size, &next, NULL) != HX_OK) return;
    replace_world(next);
    HexMap_set_boundary_cell(&outside);
}

void HexMap_initialize(void) { start_anew(HEX_MAP_SIZE, EMPTY); }

void HexMap_clear(void) { start_anew(hx_world_size(world), *HexMap_get_cell(-1, -1)); }

void HexMap_set_cell(int q, int r, const MapCell *cell) {
    if (cell && !cell->empty) {
        hx_world_set_look(world, (hx_cell){q, r}, look_of(cell), NULL);
    } else {
        HexMap_clear_cell(q, r);
    }
}

void HexMap_clear_cell(int q, int r) { hx_world_clear_cell(world, (hx_cell){q, r}, NULL); }

const MapCell *HexMap_get_cell(int q, int r) {
    hx_look look;
    hx_cell_type_id type;
    if (!hx_world_look(world, (hx_cell){q, r}, &look)) return &EMPTY;
    MapCell *cell = hx_world_cell_type(world, (hx_cell){q, r}, &type, NULL) == HX_OK ? &by_type[type] : &boundary;
    *cell = (MapCell){false, look.circuit, rgb_of(look.primary), rgb_of(look.outline)};
    return cell;
}

void HexMap_set_boundary_cell(const MapCell *cell) {
    if (cell && !cell->empty) {
        const hx_look look = look_of(cell);
        hx_world_override_boundary(world, &look, NULL);
    } else {
        HexMap_clear_boundary_cell();
    }
}

void HexMap_clear_boundary_cell(void) { hx_world_override_boundary(world, NULL, NULL); }

HexCoord HexMap_world_to_hex(double x, double y) {
    HexCoord cell = {-1, -1};
    hx_world_world_to_cell(world, x, y, &cell, NULL);
    return cell;
}

void HexMap_hex_to_world(int q, int r, double *x, double *y) {
    hx_point center = {0, 0};
    hx_world_cell_to_world(world, (hx_cell){q, r}, &center, NULL);
    *x = center.x;
    *y = center.y;
}

void HexMap_hex_neighbors(int q, int r, HexCoord out[6]) { hx_cell_neighbors((hx_cell){q, r}, out); }

bool HexMap_cell_is_solid(int q, int r) { return hx_world_cell_is_solid(world, (hx_cell){q, r}); }

bool HexMap_point_is_solid(double x, double y) { return hx_world_point_is_solid(world, x, y); }

bool HexMap_collide(Rectangle box) { return hx_world_collide_box(world, box.aX, box.aY, box.bX, box.bY); }

bool HexMap_line_test_hit(double x0, double y0, double x1, double y1, double *hit_x, double *hit_y) {
    hx_hit hit;
    if (!hx_world_line_test_hit(world, x0, y0, x1, y1, &hit)) return false;
    if (hit_x) *hit_x = hit.point.x;
    if (hit_y) *hit_y = hit.point.y;
    return true;
}

static void draw(hx_pass pass, Rectangle view) {
    hx_renderer_draw(renderer, world, NULL, pass, view.aX, view.aY, view.bX, view.bY, NULL);
}

void HexMap_render(Rectangle view) {
    draw(HX_PASS_FILL, view);
    draw(HX_PASS_CIRCUITS, view);
    draw(HX_PASS_OUTLINE, view);
}

void HexMap_render_bloom_source(Rectangle view) {
    draw(HX_PASS_BLOOM_SOURCE, view);
    draw(HX_PASS_OUTLINE, view);
}

void HexMap_render_stencil_mask_all(Rectangle view) { draw(HX_PASS_STENCIL, view); }

void HexMap_render_minimap(float center_x, float center_y, float screen_x, float screen_y, float size, float range) {
    hx_renderer_draw_minimap(renderer, world, NULL, center_x, center_y, range / 2, screen_x, screen_y, screen_x + size,
                             screen_y + size, NULL);
}

void HexMap_set_circuit_traces(bool enabled) {
    shows_traces = enabled;
    hx_renderer_set_circuit_traces(renderer, enabled, NULL);
}

bool HexMap_get_circuit_traces(void) { return shows_traces; }

void HexMap_set_backend(hx_draw_triangles triangles, hx_draw_stencil stencil, void *user) {
    hx_renderer_free(renderer);
    hx_renderer_new(triangles, stencil, user, BATCH_SIZE, &renderer, NULL);
    HexMap_set_circuit_traces(shows_traces);
}

bool HexMap_load(const void *bytes, size_t length, hx_find_chunk find_chunk, void *user, hx_error *error) {
    hx_world *next;
    if (hx_world_parse(bytes, length, &next, error) != HX_OK) return false;
    if (hx_world_needs_generation(next) && hx_world_generate(next, find_chunk, user, error) != HX_OK) {
        hx_world_free(next);
        return false;
    }
    replace_world(next);
    return true;
}

const hx_world *HexMap_world(void) { return world; }

void HexMap_shutdown(void) {
    replace_world(NULL);
    hx_renderer_free(renderer);
    renderer = NULL;
}
