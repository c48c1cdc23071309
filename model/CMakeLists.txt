find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
find_package(ZLIB REQUIRED)

vaward_sources(sources)
add_library(vaward_model STATIC ${sources})
vaward_compile_by_folder(vaward_model)
vaward_use_moc(vaward_model)
target_link_libraries(vaward_model PUBLIC vaward_rules
    PRIVATE Qt6::Sql ${XLSXWRITER_LIBRARY} ${ZIP_LIBRARY} ZLIB::ZLIB)
target_precompile_headers(vaward_model PRIVATE ${VAWARD_CORE_HEADERS})
