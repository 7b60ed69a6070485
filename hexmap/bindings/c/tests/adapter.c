// The example adapter.
#include "../examples/hex_map.h"
#include "check.h"

static int batches;

static bool triangles(void *user, const hx_vertex *vertices, size_t vertex_count, const uint16_t *indices, size_t index_count) {
    (void)user, (void)vertices, (void)vertex_count, (void)indices, (void)index_count;
    return ++batches;
}

static bool stencil(void *user, const hx_vertex *vertices, size_t vertex_count, const uint16_t *indices, size_t index_count, uint8_t value) {
    return value == 1 && triangles(user, vertices, vertex_count, indices, index_count);
}

int main(void) {
    const MapCell wire = {false, true, {1, 2, 3, 255}, {4, 5, 6, 255}}, rock = {false, false, {9, 9, 9, 255}, {7, 7, 7, 255}};
    const Rectangle view = {-500, 500, 500, -500};
    HexCoord around[6];
    double x, y;
    CHECK(HexMap_get_cell(0, 0)->empty);
    HexMap_initialize();
    HexMap_set_cell(512, 513, &wire);
    HexMap_set_cell(0, 0, &rock);
    const MapCell *first = HexMap_get_cell(512, 513), *second = HexMap_get_cell(0, 0);
    CHECK(memcmp(first, &wire, sizeof wire) == 0 && memcmp(second, &rock, sizeof rock) == 0 && HexMap_get_cell(-1, 0)->empty);
    HexMap_hex_to_world(512, 513, &x, &y);
    CHECK(is_cell(HexMap_world_to_hex(x, y), 512, 513) && HexMap_point_is_solid(x, y));
    CHECK(HexMap_collide((Rectangle){-5, 60, 5, 0}) && !HexMap_collide((Rectangle){-5, 50, 5, 0}));
    CHECK(HexMap_line_test_hit(0, 0, 0, 99, &x, &y) && x == 0 && y > 51.9 && y < 52);
    HexMap_hex_neighbors(512, 512, around);
    CHECK(HexMap_cell_is_solid(around[5].q, around[5].r));

    HexMap_set_circuit_traces(false);
    HexMap_set_backend(triangles, stencil, NULL);
    HexMap_render(view);
    CHECK(batches == 2 && !HexMap_get_circuit_traces());
    HexMap_render_bloom_source(view);
    HexMap_render_stencil_mask_all(view);
    CHECK(batches == 5);

    HexMap_set_boundary_cell(&rock);
    HexMap_clear_cell(0, 0);
    CHECK(!HexMap_cell_is_solid(0, 0) && !HexMap_load("size x", 6, NULL, NULL, NULL) && HexMap_cell_is_solid(512, 513));
    HexMap_clear();
    CHECK(!HexMap_cell_is_solid(512, 513) && HexMap_get_cell(-1, 0)->primaryColor.red == 9);
    HexMap_clear_boundary_cell();
    CHECK(!HexMap_cell_is_solid(-1, 0));
    HexMap_shutdown();
}
