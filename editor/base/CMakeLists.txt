target_sources(yendor_editor PRIVATE
  accessible.cpp
  announce.cpp
  herald.cpp
  layout.cpp
  setting.cpp
  tab_order.cpp
  waiting.cpp
  worker.cpp
  workspace.h)
