// Usage: rays ZONE LENGTH. Prints the nanoseconds of a line test from C, and how many hit. rays.rs is its twin.
#define _POSIX_C_SOURCE 199309L
#include <hexarchy.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "../examples/read_file.h"

enum { RAYS = 4096, ROUNDS = 50 };

static double random_within(double reach) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return ((double)(state >> 40) / (1 << 23) - 1) * reach;
}

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

int main(int count, char **arguments) {
    static double rays[RAYS][4];
    size_t length;
    hx_world *world;
    char *zone = count == 3 ? read_file(arguments[1], &length) : NULL;
    if (!zone || hx_world_parse(zone, length, &world, NULL) != HX_OK) return 1;
    for (int made = 0; made < RAYS;) {
        double *ray = rays[made];
        for (int at = 0; at < 4; at++) ray[at] = at < 2 ? random_within(3000) : ray[at - 2] + random_within(atof(arguments[2]));
        made += !hx_world_point_is_solid(world, ray[0], ray[1]);
    }
    double best = 1e18;
    int hits = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const double start = nanoseconds();
        hx_hit hit;
        hits = 0;
        for (int at = 0; at < RAYS; at++) hits += hx_world_line_test_hit(world, rays[at][0], rays[at][1], rays[at][2], rays[at][3], &hit);
        const double time = nanoseconds() - start;
        if (time < best) best = time;
    }
    printf("%.1f %d\n", best / RAYS, hits);
    hx_world_free(world);
    free(zone);
}
