target_sources(yendor_editor PRIVATE
  accessible.cpp
  announce.cpp
  herald.cpp
  layout.cpp
  menu_keys.cpp
  setting.cpp
  tab_order.cpp
  waiting.cpp
  worker.cpp
  workspace.h)
