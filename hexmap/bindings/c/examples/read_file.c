#include "read_file.h"

#include <stdio.h>
#include <stdlib.h>

char *read_file(const char *path, size_t *length) {
    enum { BLOCK = 1 << 20 };
    FILE *file = fopen(path, "rb");
    char *bytes = NULL, *grown;
    *length = 0;
    while (file && !feof(file) && !ferror(file) && (grown = realloc(bytes, *length + BLOCK))) {
        bytes = grown;
        *length += fread(bytes + *length, 1, BLOCK, file);
    }
    if (!file || !feof(file)) {
        perror(path);
        free(bytes);
        bytes = NULL;
    }
    if (file) fclose(file);
    return bytes;
}
