target_sources(yendor_engine PRIVATE
  appearances.cpp bosses.cpp by_level.cpp chain_stocking.cpp chained.cpp chambers.cpp corridors.cpp doors.cpp
  drawn.cpp essentials.cpp levels.cpp masonry.cpp mazes.cpp ranks.cpp rivers.cpp rooms.cpp scattered.cpp
  settler.cpp site.cpp site_stocking.cpp spawn.cpp special_rooms.cpp stocking.cpp town.cpp tunnels.cpp
  vaults.cpp winding.cpp)
target_sources(yendor_engine PRIVATE
  bridged_river.cpp currents.cpp fitted_doors.cpp growths.cpp halls.cpp landmarks.cpp landscapes.cpp realms.cpp
  relief.cpp room_shapes.cpp trails.cpp)
