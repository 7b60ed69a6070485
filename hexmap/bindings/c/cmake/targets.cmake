# Defines hexarchy::static, hexarchy::shared where the target has shared libraries, and hexarchy::hexarchy, which is the static one.
# It reads the folders hexarchy_libraries and hexarchy_headers, and the files hexarchy_names.
if(WIN32)
    set(hexarchy_system_libraries ntdll userenv ws2_32 dbghelp)
elseif(ANDROID)
    set(hexarchy_system_libraries dl m)
elseif(UNIX AND NOT APPLE)
    set(hexarchy_system_libraries pthread dl m)
endif()

if(NOT TARGET hexarchy::static)
    list(TRANSFORM hexarchy_names PREPEND "${hexarchy_libraries}/" OUTPUT_VARIABLE hexarchy_files)
    list(POP_FRONT hexarchy_files hexarchy_static hexarchy_shared hexarchy_import)
    add_library(hexarchy::static STATIC IMPORTED GLOBAL)
    set_target_properties(hexarchy::static PROPERTIES
        IMPORTED_LOCATION "${hexarchy_static}"
        INTERFACE_INCLUDE_DIRECTORIES "${hexarchy_headers}"
        INTERFACE_LINK_LIBRARIES "${hexarchy_system_libraries}")
    add_library(hexarchy::hexarchy ALIAS hexarchy::static)
    if(hexarchy_shared)
        add_library(hexarchy::shared SHARED IMPORTED GLOBAL)
        set_target_properties(hexarchy::shared PROPERTIES
            IMPORTED_LOCATION "${hexarchy_shared}"
            IMPORTED_IMPLIB "${hexarchy_import}"
            INTERFACE_INCLUDE_DIRECTORIES "${hexarchy_headers}")
    endif()
endif()
