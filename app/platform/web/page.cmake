# Links the program for a browser, and packs it with its script into one page.
set(web ${CMAKE_CURRENT_LIST_DIR})
file(GLOB web_sources CONFIGURE_DEPENDS ${web}/*.cpp commands/web/*.cpp)
set(scripts ${web}/storage.js ${web}/jobs.js ${web}/files.js ${web}/pointer.js ${web}/keyboard.js ${web}/page.js)
list(TRANSFORM scripts PREPEND --pre-js= OUTPUT_VARIABLE script_options)

set(web_link_options -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sENVIRONMENT=web -Wno-version-check)
add_executable(coordlab ${web_sources})
target_link_libraries(coordlab PRIVATE coordlab_app)
target_link_options(coordlab PRIVATE ${web_link_options} -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sFORCE_FILESYSTEM
                    -sDYNAMIC_EXECUTION=0 --js-library=${web}/imports.js ${script_options})
set_target_properties(coordlab PROPERTIES LINK_DEPENDS "${scripts};${web}/imports.js")

# The page has a limit on its size, and nobody waits for these parts. A frame spends its time in WebGL.
foreach(part app export tiled calibrate)
    target_compile_options(coordlab_${part} PRIVATE -Oz)
endforeach()

find_package(Python3 REQUIRED)
# add_page(TARGET) makes TARGET.html in the top build folder.
function(add_page target)
    set(page ${PROJECT_BINARY_DIR}/${target}.html)
    set(parts ${web}/page.html ${PROJECT_SOURCE_DIR}/app/packaging/coordlab.svg ${PROJECT_SOURCE_DIR}/app/packaging/NOTICES)
    add_custom_command(OUTPUT ${page} COMMAND Python3::Interpreter ${web}/pack.py ${parts} $<TARGET_FILE:${target}> ${page}
                       DEPENDS ${target} ${web}/pack.py ${parts} VERBATIM)
    add_custom_target(${target}_page ALL DEPENDS ${page})
endfunction()
add_page(coordlab)

if(COORDLAB_BENCH)
    add_executable(bare ${PROJECT_SOURCE_DIR}/tests/web/bare/page.cpp)
    target_link_libraries(bare PRIVATE third_party::imgui)
    target_link_options(bare PRIVATE ${web_link_options})
    add_page(bare)
endif()
