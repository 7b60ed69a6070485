# Defines hexarchy::static, hexarchy::shared, and hexarchy::hexarchy, which is the static one. It reads the folders
# hexarchy_libraries and hexarchy_headers.
set(hexarchy_static "${hexarchy_libraries}/${CMAKE_STATIC_LIBRARY_PREFIX}hexarchy${CMAKE_STATIC_LIBRARY_SUFFIX}")
set(hexarchy_shared "${hexarchy_libraries}/${CMAKE_SHARED_LIBRARY_PREFIX}hexarchy${CMAKE_SHARED_LIBRARY_SUFFIX}")
set(hexarchy_files "${hexarchy_static}" "${hexarchy_shared}")
if(WIN32)
    set(hexarchy_import "${hexarchy_shared}${CMAKE_STATIC_LIBRARY_SUFFIX}")
    if(MINGW)
        set(hexarchy_shared "${hexarchy_libraries}/hexarchy.dll")
    endif()
    set(hexarchy_files "${hexarchy_static}" "${hexarchy_shared}" "${hexarchy_import}")
    set(hexarchy_system_libraries ntdll userenv ws2_32 dbghelp)
elseif(NOT APPLE)
    set(hexarchy_system_libraries pthread dl m)
endif()

if(NOT TARGET hexarchy::static)
    add_library(hexarchy::static STATIC IMPORTED GLOBAL)
    set_target_properties(hexarchy::static PROPERTIES
        IMPORTED_LOCATION "${hexarchy_static}"
        INTERFACE_INCLUDE_DIRECTORIES "${hexarchy_headers}"
        INTERFACE_LINK_LIBRARIES "${hexarchy_system_libraries}")
    add_library(hexarchy::shared SHARED IMPORTED GLOBAL)
    set_target_properties(hexarchy::shared PROPERTIES
        IMPORTED_LOCATION "${hexarchy_shared}"
        IMPORTED_IMPLIB "${hexarchy_import}"
        INTERFACE_INCLUDE_DIRECTORIES "${hexarchy_headers}")
    add_library(hexarchy::hexarchy ALIAS hexarchy::static)
endif()
