#include "engine/input/key_presets.h"

namespace yendor {

std::vector<Keymap::Entry> layOutKeys(const Pack& pack, const KeyChoices& /*choices*/) {
    std::vector<Keymap::Entry> entries;
    for (const Binding& binding : pack.keys) {
        for (std::size_t index = 0; index < binding.keys.size(); ++index)
            entries.push_back({binding.keys[index], meaningAt(binding, index)});
    }
    return entries;
}

} // namespace yendor
