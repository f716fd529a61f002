target_sources(yendor_editor PRIVATE
  odds.cpp)
