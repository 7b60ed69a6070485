#include "picture.h"

#include <math.h>
#include <stdio.h>

static double area(hx_point a, hx_point b, hx_point c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

static void fill(picture *image, const hx_vertex *corners[3]) {
    hx_point at[3], low = {PICTURE_WIDTH, PICTURE_HEIGHT}, high = {0, 0};
    for (int i = 0; i < 3; i++) {
        at[i] = (hx_point){corners[i]->x * image->scale.x + image->shift.x, corners[i]->y * image->scale.y + image->shift.y};
        low = (hx_point){fmin(low.x, at[i].x), fmin(low.y, at[i].y)};
        high = (hx_point){fmax(high.x, at[i].x), fmax(high.y, at[i].y)};
    }
    // The corners of a triangle differ only in alpha.
    const uint8_t color[3] = {corners[0]->color.r, corners[0]->color.g, corners[0]->color.b};
    const double whole = area(at[0], at[1], at[2]);
    for (int y = (int)fmax(low.y, 0); whole != 0 && y < fmin(high.y, PICTURE_HEIGHT); y++) {
        for (int x = (int)fmax(low.x, 0); x < fmin(high.x, PICTURE_WIDTH); x++) {
            // A little off the pixel's center, so that it does not lie on an edge that two triangles share.
            const hx_point sample = {x + 0.501, y + 0.5003};
            double alpha = 0, least = 1;
            for (int i = 0; i < 3; i++) {
                const double share = area(sample, at[(i + 1) % 3], at[(i + 2) % 3]) / whole;
                alpha += share * corners[i]->color.a / 255;
                least = fmin(least, share);
            }
            for (int part = 0; least >= 0 && part < 3; part++) {
                uint8_t *value = &image->pixels[y][x][part];
                *value = (uint8_t)lround(*value + (color[part] - *value) * alpha);
            }
        }
    }
}

bool picture_draw(void *user, const hx_vertex *vertices, size_t vertex_count, const uint16_t *indices, size_t index_count) {
    (void)vertex_count;
    for (size_t i = 0; i < index_count; i += 3) {
        fill(user, (const hx_vertex *[]){&vertices[indices[i]], &vertices[indices[i + 1]], &vertices[indices[i + 2]]});
    }
    return true;
}

bool picture_save(const picture *image, const char *path) {
    FILE *file = fopen(path, "wb");
    const bool is_written = file && fprintf(file, "P6 %d %d 255\n", PICTURE_WIDTH, PICTURE_HEIGHT) > 0 &&
                            fwrite(image->pixels, sizeof image->pixels, 1, file) == 1;
    const bool is_saved = file && fclose(file) == 0 && is_written;
    if (!is_saved) perror(path);
    return is_saved;
}
