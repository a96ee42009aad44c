if(NOT COORDLAB_BENCH)
    return()
endif()

find_package(glm REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)

foreach(build portable native)
    add_library(${build}_loops STATIC library_loops.cpp)
    target_include_directories(${build}_loops PRIVATE ..)
    target_link_libraries(${build}_loops PRIVATE glm::glm Eigen3::Eigen)
    target_compile_definitions(${build}_loops PRIVATE LOOPS_NAME=${build}_loops)
endforeach()
# This project turns fused multiply-add off, which the baseline should not pay for.
target_compile_options(native_loops PRIVATE -march=native -ffp-contract=fast)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
add_executable(coordlab_bench main.cpp bench.cpp ${sources})
target_link_libraries(coordlab_bench PRIVATE test_support coordlab_app portable_loops native_loops)
add_dependencies(coordlab_bench coordlab)
set_target_properties(coordlab_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
