add_library(coordlab_core INTERFACE)
add_library(coordlab::core ALIAS coordlab_core)
target_compile_features(coordlab_core INTERFACE cxx_std_20)
target_include_directories(coordlab_core INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

if(COORDLAB_APP)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(coordlab_scene STATIC ${sources})
    add_library(coordlab::scene ALIAS coordlab_scene)
    target_include_directories(coordlab_scene PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(coordlab_scene
        PUBLIC coordlab::core fmt::fmt nlohmann_json::nlohmann_json
        PRIVATE pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd PkgConfig::stb)
endif()
