# The headers that nearly every file of a layer needs, precompiled once per target.
set(GS_CORE_HEADERS <algorithm> <array> <atomic> <chrono> <cstdint> <deque> <filesystem> <functional> <map> <memory>
    <mutex> <optional> <set> <span> <stop_token> <string> <string_view> <unordered_map> <unordered_set> <variant>
    <vector> <tl/expected.hpp> <QByteArray> <QCoreApplication> <QString> <QStringList>)
set(GS_WIDGET_HEADERS <QAbstractTableModel> <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QHeaderView>
    <QKeyEvent> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPlainTextEdit> <QPushButton> <QScrollBar> <QSplitter>
    <QStackedWidget> <QTableView> <QTimer> <QToolButton> <QTreeView> <QWidget>)

# Adds each folder below the current one that has a CMakeLists.txt. Every such file lists its own sources.
function(gs_add_folders)
    file(GLOB lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
    foreach(list IN LISTS lists)
        get_filename_component(folder ${list} DIRECTORY)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# The sources that are generated, which is all that clang-tidy needs built.
add_custom_target(gs_generated)

# Runs moc for a target without waiting for the libraries below it. CMake does not notice by itself that a new folder
# has added sources, hence the dependency on its own list of them.
function(gs_enable_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF
        AUTOGEN_TARGET_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}_autogen.dir/AutogenInfo.json)
    add_dependencies(gs_generated ${target}_autogen)
endfunction()
