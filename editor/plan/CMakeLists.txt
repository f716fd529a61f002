target_sources(yendor_editor PRIVATE
  graph_layout.cpp
  graph_painter.cpp
  graph_view.cpp
  level_preview.cpp
  open_plan.cpp
  plan_form.cpp
  plan_page.cpp)
