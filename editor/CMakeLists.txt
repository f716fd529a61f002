# Global, because whatever links the window must see the targets behind its resources.
find_package(Qt6 6.4 REQUIRED GLOBAL COMPONENTS Widgets)

add_library(yendor_editor STATIC
  canvas/cell_card.cpp
  canvas/control_style.cpp
  canvas/glyph_atlas.cpp
  canvas/ground_tiles.cpp
  canvas/level_chart.cpp
  canvas/element_colors.cpp
  canvas/map_animation.cpp
  canvas/map_canvas.cpp
  canvas/map_colors.cpp
  canvas/map_marks.cpp
  canvas/map_painter.cpp
  canvas/map_scene.cpp
  canvas/ornaments.cpp
  canvas/terrain_tiles.cpp
  canvas/theme.cpp
  canvas/theme_colors.cpp
  canvas/theme_following.cpp
  canvas/theme_fonts.cpp
  canvas/theme_settings.cpp
  canvas/theme_sheet.cpp
  canvas/viewport.cpp
  herald.cpp languages.cpp layout.cpp setting.cpp translation.cpp waiting.cpp worker.cpp
  accessible.cpp announce.cpp tab_order.cpp workspace.h)
target_link_libraries(yendor_editor PUBLIC yendor_engine Qt6::Widgets)
set_target_properties(yendor_editor PROPERTIES AUTOMOC ON)
# The window and its tests reuse this header.
target_precompile_headers(yendor_editor PRIVATE ${YENDOR_STANDARD_HEADERS} ${YENDOR_STATE_HEADER}
  <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QMainWindow> <QMenu> <QPainter> <QPushButton> <QTimer>
  <QComboBox> <QDialog> <QLineEdit> <QUndoStack> <thread> <variant>)

foreach(folder language charts document frame forms odds transfer tables levels plan saves lab)
  add_subdirectory(${folder})
endforeach()
