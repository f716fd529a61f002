# Global, because whatever links the window must see the targets behind its resources.
find_package(Qt6 6.4 REQUIRED GLOBAL COMPONENTS Widgets)

add_library(yendor_editor STATIC)
target_link_libraries(yendor_editor PUBLIC yendor_engine Qt6::Widgets)
set_target_properties(yendor_editor PROPERTIES AUTOMOC ON)
# The window and its tests reuse this header.
target_precompile_headers(yendor_editor PRIVATE ${YENDOR_STANDARD_HEADERS} ${YENDOR_STATE_HEADER}
  <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QMainWindow> <QMenu> <QPainter> <QPushButton> <QTimer>
  <QComboBox> <QDialog> <QLineEdit> <QUndoStack> <thread> <variant>)

foreach(folder base language theme canvas charts document frame forms odds transfer tables levels plan saves lab)
  add_subdirectory(${folder})
endforeach()
yendor_compile_by_folder(yendor_editor yendor_catalogue yendor_charts)
