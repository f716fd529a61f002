#pragma once

namespace yendor {

class MapCanvas;

/// Gives the game's map the look, the size and the motion that the user has chosen, from now on. Zooming it
/// is a choice too.
void followMapSettings(MapCanvas& map);

} // namespace yendor
