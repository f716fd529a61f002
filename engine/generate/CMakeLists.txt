target_sources(yendor_engine PRIVATE
  appearances.cpp corridors.cpp drawn.cpp essentials.cpp levels.cpp masonry.cpp mazes.cpp ranks.cpp rooms.cpp
  scattered.cpp settler.cpp site.cpp site_stocking.cpp spawn.cpp special_rooms.cpp stocking.cpp tunnels.cpp
  vaults.cpp)
target_sources(yendor_engine PRIVATE town.cpp)
