# A script that copies the libraries BUILT to FOLDER, and leaves the static one no global names but the header's.
#
# Rust's archive also defines its runtime, which clashes with any other Rust library, and its own `sqrt`, `fmod` and the like, which
# would take the place of the C library's in the whole program.
cmake_minimum_required(VERSION 3.18)

function(run)
    execute_process(COMMAND ${ARGV} RESULT_VARIABLE failed)
    if(failed)
        message(FATAL_ERROR "${ARGV0}: ${failed}")
    endif()
endfunction()

file(MAKE_DIRECTORY "${FOLDER}")
list(POP_FRONT BUILT archive)
file(COPY ${BUILT} DESTINATION "${FOLDER}")
get_filename_component(name "${archive}" NAME)
if(NOT FORMAT STREQUAL "ELF")
    file(COPY "${archive}" DESTINATION "${FOLDER}")
elseif("${archive}" IS_NEWER_THAN "${FOLDER}/${name}")
    file(READ "${CMAKE_CURRENT_LIST_DIR}/../include/hexarchy.h" header)
    string(REGEX MATCHALL "hx_[a-z0-9_]+\\(" wanted "${header}")
    list(TRANSFORM wanted REPLACE "(.*)\\(" "-Wl,-u,\\1")
    separate_arguments(FLAGS NATIVE_COMMAND "${FLAGS}")
    set(object "${FOLDER}/hexarchy.o")
    run("${CC}" ${FLAGS} -r -nostdlib ${wanted} "${archive}" -o "${object}")
    # The linker would merge a group with another library's of the same name, though its symbols are now local.
    run("${OBJCOPY}" --wildcard --keep-global-symbol=hx_* -R .group -R .llvmbc -R .llvmcmd "${object}")
    run("${AR}" rcs "${FOLDER}/${name}" "${object}")
    file(REMOVE "${object}")
endif()
