target_sources(yendor_engine PRIVATE
  appearances.cpp bosses.cpp by_level.cpp chain_stocking.cpp chained.cpp chambers.cpp corridors.cpp doors.cpp
  drawn.cpp essentials.cpp levels.cpp masonry.cpp mazes.cpp ranks.cpp rivers.cpp rooms.cpp scattered.cpp
  settler.cpp site.cpp site_stocking.cpp spawn.cpp special_rooms.cpp stocking.cpp town.cpp tunnels.cpp
  vaults.cpp winding.cpp)
