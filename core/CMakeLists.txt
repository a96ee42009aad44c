add_library(coordlab_core INTERFACE)
add_library(coordlab::core ALIAS coordlab_core)
target_compile_features(coordlab_core INTERFACE cxx_std_20)
target_include_directories(coordlab_core INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

if(COORDLAB_INSTALL)
    include(CMakePackageConfigHelpers)
    set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/coordlab)
    set_target_properties(coordlab_core PROPERTIES EXPORT_NAME core)
    write_basic_package_version_file(coordlab-config-version.cmake COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
    install(DIRECTORY include/coordlab TYPE INCLUDE)
    install(TARGETS coordlab_core EXPORT coordlab INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT coordlab FILE coordlab-config.cmake NAMESPACE coordlab:: DESTINATION ${package_dir})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/coordlab-config-version.cmake DESTINATION ${package_dir})
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)
endif()

if(COORDLAB_APP)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "_${other_system}\\.cpp$")
    # Recipes are listed here, since a static library would drop files that only register themselves.
    file(GLOB recipes CONFIGURE_DEPENDS export/recipes/*.cpp)
    list(TRANSFORM recipes REPLACE ".*/(.*)\\.cpp$" "\\1_recipe()")
    list(JOIN recipes ", " recipes)
    configure_file(export/recipes.cpp.in recipes.cpp @ONLY)
    add_library(coordlab_scene STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/recipes.cpp)
    add_library(coordlab::scene ALIAS coordlab_scene)
    target_include_directories(coordlab_scene PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(coordlab_scene
        PUBLIC coordlab::core fmt::fmt nlohmann_json::nlohmann_json
        PRIVATE pugixml::pugixml third_party::deflate third_party::zstd third_party::stb third_party::utf8
                third_party::fast_float)
endif()
