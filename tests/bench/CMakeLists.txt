if(NOT COORDLAB_BENCH)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(coordlab_bench ${sources})
target_link_libraries(coordlab_bench PRIVATE test_support coordlab_app)
add_dependencies(coordlab_bench coordlab)
set_target_properties(coordlab_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
