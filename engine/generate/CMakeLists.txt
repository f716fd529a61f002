target_sources(yendor_engine PRIVATE
  appearances.cpp bosses.cpp bridged_river.cpp by_level.cpp chain_doors.cpp chain_stocking.cpp chained.cpp
  chambers.cpp corridors.cpp currents.cpp drawn.cpp essentials.cpp fitted_doors.cpp grid_stocking.cpp
  growths.cpp halls.cpp landmarks.cpp landscapes.cpp levels.cpp masonry.cpp mazes.cpp ranks.cpp realms.cpp
  relief.cpp rivers.cpp room_shapes.cpp rooms.cpp scattered.cpp settler.cpp site.cpp site_stocking.cpp
  spawn.cpp special_rooms.cpp town.cpp trails.cpp tunnels.cpp vaults.cpp winding.cpp)
