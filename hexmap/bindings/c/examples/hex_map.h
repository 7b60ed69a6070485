// One global map of hexagons, under the names that the game of the zone format plans for its hex module.
// Copy it into a game, and put the game's own MapCell and Rectangle in place of these. Use it from one thread.
#ifndef HEX_MAP_H
#define HEX_MAP_H

#include <hexarchy.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { HEX_MAP_SIZE = 1024 };

typedef struct {
    unsigned char red, green, blue, alpha;
} ColorRGB;

typedef struct {
    bool empty, circuitPattern;
    ColorRGB primaryColor, outlineColor;
} MapCell;

// Left, top, right and bottom. Any two opposite corners will do.
typedef struct {
    double aX, aY, bX, bY;
} Rectangle;

typedef hx_cell HexCoord;

// Starts with an empty map that has no boundary.
void HexMap_initialize(void);
// Opens every cell. The boundary stays.
void HexMap_clear(void);

// A cell off the map is ignored. An empty MapCell, or NULL, clears the cell.
void HexMap_set_cell(int q, int r, const MapCell *cell);
void HexMap_clear_cell(int q, int r);
// Never NULL: an open cell is `empty`, and one off the map is the boundary. It is valid until the map is cleared or loaded.
const MapCell *HexMap_get_cell(int q, int r);
void HexMap_set_boundary_cell(const MapCell *cell);
void HexMap_clear_boundary_cell(void);

// A point that is too far away to have a cell gives one off the map.
HexCoord HexMap_world_to_hex(double x, double y);
void HexMap_hex_to_world(int q, int r, double *x, double *y);
void HexMap_hex_neighbors(int q, int r, HexCoord out[6]);

bool HexMap_cell_is_solid(int q, int r);
bool HexMap_point_is_solid(double x, double y);
bool HexMap_collide(Rectangle box);
// hit_x and hit_y may be NULL.
bool HexMap_line_test_hit(double x0, double y0, double x1, double y1, double *hit_x, double *hit_y);

// Vertices are measured from the view's bottom left corner.
void HexMap_render(Rectangle view);
void HexMap_render_bloom_source(Rectangle view);
void HexMap_render_stencil_mask_all(Rectangle view);
// Fills the square of the screen whose top left corner is (screen_x, screen_y). `range` is the width of world in it.
void HexMap_render_minimap(float center_x, float center_y, float screen_x, float screen_y, float size, float range);
void HexMap_set_circuit_traces(bool enabled);
bool HexMap_get_circuit_traces(void);

// The rest is beyond that plan.

// Where the triangles go. Until this is called, nothing is drawn.
void HexMap_set_backend(hx_draw_triangles triangles, hx_draw_stencil stencil, void *user);
// Replaces the map with a zone file, generated if it needs to be. After a failure, the map is as it was.
bool HexMap_load(const void *bytes, size_t length, hx_find_chunk find_chunk, void *user, hx_error *error);
// For all else that the library can be asked.
const hx_world *HexMap_world(void);
void HexMap_shutdown(void);

#ifdef __cplusplus
}
#endif

#endif
