// A stand-in for a game's renderer: it fills triangles in memory.
#ifndef PICTURE_H
#define PICTURE_H

#include <hexarchy.h>

enum { PICTURE_WIDTH = 800, PICTURE_HEIGHT = 500 };

typedef struct {
    // A vertex lands on the pixel vertex * scale + shift.
    hx_point scale, shift;
    uint8_t pixels[PICTURE_HEIGHT][PICTURE_WIDTH][3];
} picture;

// An hx_draw_triangles, whose user is a picture.
bool picture_draw(void *user, const hx_vertex *vertices, size_t vertex_count, const uint16_t *indices, size_t index_count);

// Writes a PPM file. If that fails, it prints why.
bool picture_save(const picture *image, const char *path);

#endif
