#ifndef READ_FILE_H
#define READ_FILE_H

#include <stddef.h>

// The bytes of a file, for the caller to free. If it cannot be read, this prints why and returns NULL.
char *read_file(const char *path, size_t *length);

#endif
