#pragma once

#include "engine/content/pack.h"
#include "engine/play/event.h"

namespace yendor {

/// A pack gives its elements no colours, so this goes by their names: fire is orange. An element that it does
/// not know keeps the colour of whatever sent it.
void colorByElement(Spectacle& spectacle, const Pack& pack);

} // namespace yendor
