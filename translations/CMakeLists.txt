# The translations are built into the program, which can then be moved anywhere.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
foreach(language es ja)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/gatherscope_${language}.ts ${CMAKE_CURRENT_SOURCE_DIR}/signatures_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/gatherscope_${language}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND Qt6::lrelease -silent ${source} -qm ${compiled} DEPENDS ${source})
    list(APPEND compiled_files ${compiled})
endforeach()
qt_add_resources(gs_app translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_files})

add_custom_target(update_translations COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/update.py $<TARGET_FILE:Qt6::lupdate>)
