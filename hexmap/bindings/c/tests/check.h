#ifndef CHECK_H
#define CHECK_H

#include <hexarchy.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) ((condition) ? (void)0 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), exit(1)))
#define OK(call) CHECK((call) == HX_OK)
#define CELL(q, r) ((hx_cell){q, r})
#define LENGTH(array) (sizeof(array) / sizeof *(array))

static inline bool is_cell(hx_cell cell, int32_t q, int32_t r) { return cell.q == q && cell.r == r; }

static inline bool is_text(hx_text text, const char *expected) {
    return text.length == strlen(expected) && memcmp(text.bytes, expected, text.length) == 0;
}

static inline hx_world *parsed(const char *text) {
    hx_world *world;
    OK(hx_world_parse(text, strlen(text), &world, NULL));
    return world;
}

#endif
