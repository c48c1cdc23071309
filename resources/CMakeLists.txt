file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} rules/* words/* examples/* icons/*)
list(TRANSFORM embedded REPLACE "(.+)" "<file alias=\"\\1\">${CMAKE_CURRENT_SOURCE_DIR}/\\1</file>")
list(JOIN embedded "\n" embedded)
file(CONFIGURE OUTPUT vaward.qrc CONTENT "<RCC><qresource>\n${embedded}\n</qresource></RCC>\n")

add_library(vaward_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/vaward.qrc)
set_target_properties(vaward_resources PROPERTIES AUTORCC ON)
target_link_libraries(vaward_resources PRIVATE Qt6::Core)
