# Object libraries, because pages, panels and commands register themselves and a static library would drop them.
file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS commands/*.cpp)
add_executable(coordlab main.cpp ${command_sources})
target_include_directories(coordlab PRIVATE .)
target_link_libraries(coordlab PRIVATE coordlab::scene CLI11::CLI11)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS COORDLAB_VERSION="${PROJECT_VERSION}")
set_target_properties(coordlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
