#pragma once

#include "engine/content/pack.h"

#include <variant>

/// A cell as a value of its own type, for code that treats each type differently: editors, sorting and
/// comparing. Visit it, so that a new type cannot be forgotten.
namespace yendor {

/// One of the words that its column lists.
struct Keyword {
    std::string_view word;

    bool operator==(const Keyword&) const = default;
};

/// A row, which may not exist. An id of 0 names none.
struct Reference {
    TableId table = TableId::About;
    int id = 0;

    bool operator==(const Reference&) const = default;
};

struct References {
    TableId table = TableId::About;
    std::vector<int> ids;

    bool operator==(const References&) const = default;
};

using CellValue =
    std::variant<int, bool, std::string, char32_t, Color, Dice, Ratio, Depths, std::optional<Point>,
                 HitFormula, Keyword, Reference, References, std::vector<int>, std::vector<Keyword>,
                 std::vector<Quality>, std::vector<Look>, std::vector<StartingStat>, std::vector<ItemSpec>,
                 std::vector<KeyCode>, std::vector<Point>, std::vector<Placement>, Traits, Effects, Powers>;

/// The text that a cell with this value has in a pack.
std::string toText(const Pack& pack, const CellValue& value);

/// Builds a visitor from lambdas.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace yendor
