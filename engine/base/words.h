#pragma once

#include "engine/base/text.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

/// Enums whose values have names, by which files and people know them.
namespace yendor {

/// An enumerator with the name that files and people know it by. Files never hold its number.
template <typename Enum>
struct Word {
    Enum value;
    std::string_view name;
    std::string_view help = {};
};

/// Specialised for each named enum: an array of its words, in the enum's order.
template <typename Enum>
inline constexpr std::nullptr_t words = nullptr;

template <typename Enum>
concept Named = requires { words<Enum>.size(); };

template <Named Enum>
consteval bool wordsAreInOrder() {
    std::size_t index = 0;
    for (const auto& word : words<Enum>) {
        if (static_cast<std::size_t>(word.value) != index++)
            return false;
    }
    return true;
}

template <Named Enum>
constexpr const auto& wordOf(Enum value) {
    static_assert(wordsAreInOrder<Enum>());
    return words<Enum>[static_cast<std::size_t>(value)];
}

template <Named Enum>
constexpr std::string_view nameOf(Enum value) {
    return wordOf(value).name;
}

template <Named Enum>
std::optional<Enum> wordNamed(std::string_view name) {
    for (const auto& word : words<Enum>) {
        if (equalsIgnoringCase(word.name, name))
            return word.value;
    }
    return std::nullopt;
}

/// "down, up".
template <Named Enum>
std::string allNames() {
    std::string names;
    for (const auto& word : words<Enum>)
        appendListed(names, word.name);
    return names;
}

/// How many enumerators a set must have room for: a multiple of 64. Specialised for a longer enum.
template <typename Enum>
inline constexpr std::size_t roomFor = 128;

/// A set of enumerators.
template <typename Enum>
class WordSet {
public:
    static constexpr std::size_t capacity = roomFor<Enum>;

    constexpr WordSet() = default;
    constexpr WordSet(std::initializer_list<Enum> members) {
        for (const Enum member : members)
            add(member);
    }

    constexpr bool has(Enum member) const { return (bits_[part(member)] & bit(member)) != 0; }
    constexpr bool empty() const { return !overlaps(*this); }
    constexpr bool overlaps(const WordSet& other) const {
        std::uint64_t common = 0;
        for (std::size_t i = 0; i < capacity / 64; ++i)
            common |= bits_[i] & other.bits_[i];
        return common != 0;
    }
    constexpr void add(Enum member) { bits_[part(member)] |= bit(member); }
    constexpr void addAll(const WordSet& other) {
        for (std::size_t i = 0; i < capacity / 64; ++i)
            bits_[i] |= other.bits_[i];
    }
    constexpr bool operator==(const WordSet&) const = default;

private:
    static constexpr std::size_t part(Enum member) { return static_cast<std::size_t>(member) / 64; }
    static constexpr std::uint64_t bit(Enum member) {
        return std::uint64_t{1} << (static_cast<std::size_t>(member) % 64);
    }

    std::array<std::uint64_t, capacity / 64> bits_{};
};

} // namespace yendor
