// Hexarchy: hexagonal worlds for C99 and C++. Made by cbindgen from the Rust source; do not edit it.
//
// FIRMWARE  The build without an operating system has hx_status_message and all that starts with hx_cell, hx_transform,
//           hx_ground, hx_int_ and hx_path_search. Those never allocate. The hosted build has everything.
//
// ERRORS    A function that can fail returns an hx_status, and then has changed nothing. One that takes an hx_error also
//           describes the failure there; pass NULL to go without. Any other pointer must not be NULL unless its function
//           says so: that is HX_NULL_POINTER. A function that returns a bool or a number has no errors, and gives false
//           or 0 for NULL.
//
// BUFFERS   A list goes into (items, capacity, count). *count is always set to the whole length. If that is more than the
//           capacity, the status is HX_SHORT_BUFFER. To ask for the length alone, pass NULL and 0.
//
// RANGES    The parts of a cell, and a radius, reach 2^29. Past that, cells wrap around and radii are cut short. Whole units
//           reach 2^28. A query with a number past that, or with a float that is not finite, is no error: it meets nothing,
//           does not move, and draws nothing. A renderer's widths are held between 0 and 1.
//
// OWNERS    An object that a function gives you is yours, until you pass it to its hx_NAME_free, which accepts NULL.
//           What you pass in stays yours, and is not used after the call, except the words of an hx_int_map, the memory
//           of an hx_path_search, the user pointer of an hx_renderer, and what hx_world_walls_where is given. An hx_text or
//           hx_bit_plane that comes from a world is valid until that world is changed or freed. Strings that you pass are
//           UTF-8, and end with a zero.
//
// THREADS   There is no global state. Any number of threads may use an object through const pointers at once. A call that
//           takes it without const must be the only one to use it. Objects may move between threads.
//
// CALLBACKS They run on the calling thread, before the call returns. They may read the world. They must not change or free
//           anything that the call was given, use what it was given without const, throw, or longjmp.
//
// VERSIONS  Use the header and the library of one release together. CHANGELOG.md tells what to change for a later one.
//           It may add a status, a marker kind, an object shape or a path end, so give each switch a default.
