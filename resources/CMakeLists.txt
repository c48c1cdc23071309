file(GLOB data CONFIGURE_DEPENDS rules/* words/* examples/* icons/*)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*)

set(entries "")
# Each file goes in under its path below `base`.
macro(vaward_embed base)
    foreach(file ${ARGN})
        file(RELATIVE_PATH alias ${base} ${file})
        string(APPEND entries "<file alias=\"${alias}\">${file}</file>\n")
    endforeach()
endmacro()
vaward_embed(${CMAKE_CURRENT_SOURCE_DIR} ${data})
vaward_embed(${PROJECT_SOURCE_DIR} ${manual})
vaward_embed(${PROJECT_BINARY_DIR} ${VAWARD_CATALOGUES})
file(CONFIGURE OUTPUT vaward.qrc CONTENT "<RCC><qresource>\n${entries}</qresource></RCC>\n")

add_custom_command(OUTPUT resources.cpp
    COMMAND Qt6::rcc --name vaward --no-zstd --output resources.cpp vaward.qrc
    DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/vaward.qrc ${data} ${manual} ${VAWARD_CATALOGUES} vaward_catalogues)
add_library(vaward_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/resources.cpp)
target_link_libraries(vaward_resources PRIVATE Qt6::Core)
