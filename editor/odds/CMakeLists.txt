target_sources(yendor_editor PRIVATE
  exhibits.cpp
  insights.cpp
  odds.cpp)
