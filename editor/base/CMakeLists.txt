target_sources(yendor_editor PRIVATE
  accessible.cpp
  announce.cpp
  courier.cpp
  herald.cpp
  layout.cpp
  menu_keys.cpp
  qt_text.cpp
  setting.cpp
  tab_order.cpp
  waiting.cpp
  worker.cpp
  workspace.h)
