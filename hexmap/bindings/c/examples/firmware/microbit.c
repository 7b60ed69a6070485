// Start-up code for a micro:bit, which prints through its debugger.
#include <stddef.h>
#include <stdint.h>

#include "board.h"

extern uint32_t zeros_start[], zeros_end[], stack_top[];
int main(void);

enum { WRITE_STRING = 0x04, EXIT = 0x18, EXIT_NORMALLY = 0x20026, EXIT_WITH_ERROR = 0x20023 };

static void ask_debugger(uint32_t operation, uintptr_t argument) {
    register uint32_t first __asm__("r0") = operation;
    register uintptr_t second __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xAB" : "+r"(first) : "r"(second) : "memory");
}

void board_print(const char *text) { ask_debugger(WRITE_STRING, (uintptr_t)text); }

void board_exit(int status) { ask_debugger(EXIT, status ? EXIT_WITH_ERROR : EXIT_NORMALLY); }

// The library calls this if it has a bug.
void abort(void) {
    for (;;) board_exit(1);
}

// The compiler calls this, and there is no C library here to supply it.
void *memset(void *start, int value, size_t length) {
    for (volatile uint8_t *byte = start; length > 0; length--) *byte++ = (uint8_t)value;
    return start;
}

static void reset(void) {
    for (uint32_t *word = zeros_start; word < zeros_end; word++) *word = 0;
    board_exit(main());
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void), (*interrupt)(void), (*fault)(void);
} VECTORS = {stack_top, reset, abort, abort};
