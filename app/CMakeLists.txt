vaward_sources(sources)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

# An object library, so that the linker keeps each verb's registration.
add_library(vaward_app OBJECT ${sources})
vaward_compile_by_folder(vaward_app)
target_link_libraries(vaward_app PUBLIC vaward_forms)
target_precompile_headers(vaward_app REUSE_FROM vaward_forms)

add_executable(vaward main.cpp)
target_link_libraries(vaward PRIVATE vaward_app)
target_compile_definitions(vaward PRIVATE VAWARD_VERSION="${PROJECT_VERSION}")
