#pragma once

#include "engine/play/scene.h"

namespace yendor {

/// Works through the agenda. False if play must stop first: for a question, or because the game is over.
bool settle(Scene& scene);

} // namespace yendor
