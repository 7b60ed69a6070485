# Defines hexarchy_cargo, which builds the libraries into the folder hexarchy_libraries. hexarchy_names lists their files: the
# static one, the shared one if the target has such, and on Windows its import library.
find_program(HEXARCHY_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" REQUIRED)
find_program(HEXARCHY_RUSTC rustc HINTS "$ENV{HOME}/.cargo/bin" REQUIRED)

set(target_option "")
set(environment "")
if(HEXARCHY_RUST_TARGET)
    set(target_option "--target=${HEXARCHY_RUST_TARGET}")
    string(MAKE_C_IDENTIFIER "CARGO_TARGET_${HEXARCHY_RUST_TARGET}_LINKER" linker_variable)
    string(TOUPPER "${linker_variable}" linker_variable)
    if(NOT MSVC AND NOT DEFINED ENV{${linker_variable}})
        set(environment "${linker_variable}=${CMAKE_C_COMPILER}")
    endif()
endif()

if(HEXARCHY_FIRMWARE)
    set(profile firmware)
    set(command rustc --no-default-features --crate-type=staticlib)
    set(kinds --crate-type=staticlib)
else()
    set(profile release)
    set(command build)
    set(kinds --crate-type=staticlib --crate-type=cdylib)
endif()

file(WRITE "${PROJECT_BINARY_DIR}/hexarchy.rs" "")
execute_process(COMMAND "${HEXARCHY_RUSTC}" --print=file-names ${kinds} ${target_option} "${PROJECT_BINARY_DIR}/hexarchy.rs"
    OUTPUT_VARIABLE hexarchy_names ERROR_VARIABLE cause RESULT_VARIABLE failed OUTPUT_STRIP_TRAILING_WHITESPACE)
if(failed)
    message(FATAL_ERROR "HEXARCHY_RUST_TARGET is `${HEXARCHY_RUST_TARGET}`, and Rust says: ${cause}")
endif()
string(REPLACE "\n" ";" hexarchy_names "${hexarchy_names}")
if(hexarchy_names STREQUAL "hexarchy.lib;hexarchy.dll")
    list(APPEND hexarchy_names hexarchy.dll.lib)
elseif(hexarchy_names STREQUAL "libhexarchy.a;hexarchy.dll")
    list(APPEND hexarchy_names libhexarchy.dll.a)
endif()

set(hexarchy_libraries "${PROJECT_BINARY_DIR}/lib")
list(TRANSFORM hexarchy_names PREPEND "${hexarchy_libraries}/" OUTPUT_VARIABLE files)
list(TRANSFORM hexarchy_names PREPEND "${HEXARCHY_TARGET_DIR}/${HEXARCHY_RUST_TARGET}/${profile}/" OUTPUT_VARIABLE built)

# Cargo knows what is up to date, so it always runs.
add_custom_target(hexarchy_cargo ALL
    COMMAND "${CMAKE_COMMAND}" -E env ${environment}
        "${HEXARCHY_CARGO}" ${command} --profile=${profile} --locked --target-dir "${HEXARCHY_TARGET_DIR}" ${target_option}
    COMMAND "${CMAKE_COMMAND}" "-DBUILT=${built}" "-DFOLDER=${hexarchy_libraries}" "-DFORMAT=${CMAKE_EXECUTABLE_FORMAT}"
        "-DCC=${CMAKE_C_COMPILER}" "-DFLAGS=${CMAKE_C_FLAGS}" "-DOBJCOPY=${CMAKE_OBJCOPY}" "-DAR=${CMAKE_AR}"
        -P cmake/seal.cmake
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    BYPRODUCTS ${files}
    VERBATIM USES_TERMINAL)
