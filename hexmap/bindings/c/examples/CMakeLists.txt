# The examples, as a project that uses the installed library.
cmake_minimum_required(VERSION 3.18)
project(hexarchy_examples LANGUAGES C)
set(CMAKE_C_STANDARD 99)
find_package(hexarchy 0.1 REQUIRED)

add_executable(ship ship.c hex_map.c picture.c read_file.c)
target_link_libraries(ship PRIVATE hexarchy::hexarchy)

add_executable(to_flash to_flash.c read_file.c)
target_link_libraries(to_flash PRIVATE hexarchy::shared)
