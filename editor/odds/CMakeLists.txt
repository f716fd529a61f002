target_sources(yendor_editor PRIVATE
  dungeon_insight.cpp
  exhibits.cpp
  insights.cpp
  odds.cpp)
