#pragma once

#include "engine/input/keymap.h"

namespace yendor {

/// Every key that is in force, each once, and an action's handiest key before its others.
std::vector<Keymap::Entry> layOutKeys(const Pack& pack, const KeyChoices& choices);

} // namespace yendor
