target_sources(yendor_editor PRIVATE
  cell_card.cpp
  element_colors.cpp
  glyph_atlas.cpp
  ground_tiles.cpp
  level_chart.cpp
  map_animation.cpp
  map_canvas.cpp
  map_colors.cpp
  map_marks.cpp
  map_painter.cpp
  map_scene.cpp
  ornaments.cpp
  terrain_tiles.cpp
  viewport.cpp)
