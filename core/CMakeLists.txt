add_library(coordlab_core INTERFACE)
add_library(coordlab::core ALIAS coordlab_core)
target_compile_features(coordlab_core INTERFACE cxx_std_20)
target_include_directories(coordlab_core INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

if(COORDLAB_INSTALL)
    include(CMakePackageConfigHelpers)
    set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/coordlab)
    set_target_properties(coordlab_core PROPERTIES EXPORT_NAME core)
    write_basic_package_version_file(coordlab-config-version.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
    install(DIRECTORY include/coordlab TYPE INCLUDE)
    install(TARGETS coordlab_core EXPORT coordlab INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT coordlab FILE coordlab-config.cmake NAMESPACE coordlab:: DESTINATION ${package_dir})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/coordlab-config-version.cmake DESTINATION ${package_dir})
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)
endif()

if(NOT COORDLAB_APP)
    return()
endif()

set(COORDLAB_FILE_BY_FILE "" CACHE STRING "Parts of core to keep out of a unity build, so that an edit compiles one file")

# coordlab::scene is all the parts.
add_library(coordlab_parts INTERFACE)
add_library(coordlab::scene ALIAS coordlab_parts)

# add_part(NAME LIBRARIES) makes the folder NAME into the library coordlab_NAME.
function(add_part name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "_${other_system}\\.cpp$")
    add_library(coordlab_${name} STATIC ${sources})
    keep_windows_apart(${sources})
    target_include_directories(coordlab_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(coordlab_${name} PUBLIC coordlab::core fmt::fmt nlohmann_json::nlohmann_json ${ARGN})
    target_link_libraries(coordlab_parts INTERFACE coordlab_${name})
    if(name IN_LIST COORDLAB_FILE_BY_FILE)
        set_target_properties(coordlab_${name} PROPERTIES UNITY_BUILD OFF)
    endif()
endfunction()

add_part(io PRIVATE third_party::deflate third_party::utf8 third_party::fast_float $<TARGET_NAME_IF_EXISTS:Threads::Threads>)
add_part(scene coordlab_io)
add_part(points coordlab_io)
add_part(calibrate coordlab_scene)
add_part(image coordlab_io PRIVATE third_party::stb)
add_part(tiled coordlab_scene coordlab_image PRIVATE pugixml::pugixml third_party::zstd)
add_part(diagnose coordlab_calibrate coordlab_points)
add_part(export coordlab_scene)
add_part(check coordlab_diagnose coordlab_export PRIVATE third_party::tree_sitter)

# Recipes are listed here, since a static library would drop files that only register themselves.
file(GLOB recipes CONFIGURE_DEPENDS export/recipes/*.cpp)
list(TRANSFORM recipes REPLACE ".*/(.*)\\.cpp$" "\\1_recipe()")
list(JOIN recipes ", " recipes)
configure_file(export/portable/recipes.cpp.in recipes.cpp @ONLY)
target_sources(coordlab_export PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/recipes.cpp)

# In this order, since each may build on those before it.
foreach(model common python pygame javascript canvas react phaser pixi lua love cpp sdl raylib sfml csharp unity java libgdx
        p5 godot godot_nodes godot_csharp rust macroquad bevy)
    list(APPEND models ${model} ${CMAKE_CURRENT_SOURCE_DIR}/check/engines/${model}.model)
endforeach()
include(embed.cmake)
embed_files(${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp check/engines/model_texts.hpp coordlab::check::model_texts ${models})
target_sources(coordlab_check PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
