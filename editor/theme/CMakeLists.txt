target_sources(yendor_editor PRIVATE
  colors.cpp
  control_style.cpp
  following.cpp
  fonts.cpp
  settings.cpp
  sheet.cpp
  theme.cpp)
