add_doctests(export coordlab_export)
add_dependencies(export_tests coordlab)

add_executable(glsl_runner glsl/runner.cpp)
target_link_libraries(glsl_runner PRIVATE third_party::glad glfw)
set_target_properties(glsl_runner PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(export_tests glsl_runner)

# One test a language and one an engine, so that each missing runtime is reported as skipped. COORDLAB_REQUIRE_RUNTIMES=1 makes it fail.
foreach(kind cpp csharp python javascript lua gdscript rust glsl c java typescript
        bevy canvas gamemaker godot libgdx love monogame phaser3 phaser4 pixi pygame raylib sdl2 sdl3 sfml unity)
    add_test(NAME export_${kind} COMMAND export_tests --no-skip "--test-case=generated ${kind} runs")
    set_tests_properties(export_${kind} PROPERTIES LABELS runtimes SKIP_RETURN_CODE 77
                                                       FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endforeach()
