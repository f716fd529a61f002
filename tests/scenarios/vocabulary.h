#pragma once

#include "engine/content/pack.h"

#include <map>
#include <variant>

namespace yendor::test {

/// The two ways in which a guard names traits.
enum class TraitTest : std::uint8_t { If, Unless };

using VocabularyWord = std::variant<TraitWord, EffectWord, Delivery, Option, Link, Gauge, TraitTest>;

/// Every word, by the name that a `proves` line gives it: "trait mean", "effect drain level".
const std::map<std::string, VocabularyWord>& vocabulary();

/// The pack as it would play if the word did nothing. A link gives way to another one.
Pack without(Pack pack, VocabularyWord word);

} // namespace yendor::test
