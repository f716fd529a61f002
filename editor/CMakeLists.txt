find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

add_library(yendor_editor STATIC
  canvas/theme.cpp)
target_link_libraries(yendor_editor PUBLIC yendor_engine Qt6::Widgets)
set_target_properties(yendor_editor PROPERTIES AUTOMOC ON)
# The window and its tests reuse this header.
target_precompile_headers(yendor_editor PRIVATE ${YENDOR_STANDARD_HEADERS}
  <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QMainWindow> <QMenu> <QPainter> <QPushButton> <QTimer>)
