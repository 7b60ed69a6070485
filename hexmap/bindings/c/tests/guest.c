// The static library in a program that has another Rust library, and uses the C library's own mathematics.
#include <errno.h>
#include <math.h>

#include "check.h"

bool neighbor_catches_its_panic(void);

int main(void) {
    hx_world *world = parsed("size 16\ngridtype hex\ncelltype rock 1 1 1 255 2 2 2 255\ncell 8 10 rock\n");
    hx_hit hit;
    CHECK(hx_world_line_test_hit(world, 0, 0, 0, 900, &hit) && is_cell(hit.cell, 8, 10));
    hx_world_free(world);
    CHECK(neighbor_catches_its_panic());

    volatile double minus_one = -1, zero = 0;
    errno = 0;
    CHECK(isnan(sqrt(minus_one)) && errno == EDOM);
    errno = 0;
    CHECK(isnan(fmod(minus_one, zero)) && errno == EDOM);
    CHECK(cbrt(minus_one) == -1);
    return 0;
}
