#pragma once

#include <string>

namespace yendor {

/// Every word of the vocabulary and every field of a pack, as the Markdown of docs/reference.md.
std::string referencePage();

} // namespace yendor
