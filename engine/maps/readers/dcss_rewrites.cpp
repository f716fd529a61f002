#include "engine/maps/readers/dcss_rewrites.h"

#include "engine/base/text.h"

#include <map>
#include <utility>

namespace yendor {
namespace {

constexpr int usualWeight = 10;

/// Of `ab c:20`. A tie goes to floor, which keeps the ways open, and then to the first.
std::optional<char32_t> likeliest(std::string_view choices, Rewrite& outcome) {
    std::map<char32_t, std::int64_t> weights;
    std::u32string order;
    for (const std::string_view word : split(choices, ' ')) {
        const bool weighted = word.size() > 2 && word[1] == ':' && parseNumber<int>(word.substr(2));
        for (const char32_t glyph : fromUtf8(weighted ? word.substr(0, 1) : word)) {
            weights[glyph] += weighted ? parseNumber<int>(word.substr(2)).value_or(0) : usualWeight;
            order.insert(glyph == U'.' ? order.begin() : order.end(), glyph);
        }
    }
    outcome = std::max(outcome, order.empty()        ? Rewrite::Unreadable
                                : weights.size() > 1 ? Rewrite::Chosen
                                                     : Rewrite::Exact);
    if (order.empty())
        return std::nullopt;
    return std::ranges::max(order, {}, [&](char32_t glyph) { return weights[glyph]; });
}

std::vector<char32_t*> cellsWith(std::span<std::u32string> rows, std::u32string_view glyphs) {
    std::vector<char32_t*> cells;
    for (std::u32string& row : rows) {
        for (char32_t& cell : row) {
            if (glyphs.find(cell) != glyphs.npos)
                cells.push_back(&cell);
        }
    }
    return cells;
}

/// Changes so many cells, evenly spread, and takes them from the list.
void changeSome(std::vector<char32_t*>& cells, std::size_t count, char32_t glyph) {
    count = std::min(count, cells.size());
    for (std::size_t each = 0; each < count; ++each)
        *std::exchange(cells[(2 * each + 1) * cells.size() / (2 * count)], nullptr) = glyph;
    std::erase(cells, nullptr);
}

void changeShares(std::vector<char32_t*> cells, std::string_view value, Rewrite& outcome) {
    const std::vector<std::string_view> shares = split(value, '/');
    for (const std::string_view& whole : shares) {
        std::string_view share = trimmed(whole);
        std::size_t count = &whole == &shares.back() ? cells.size() : 1;
        const std::size_t mark = share.find_first_of(":=", 1);
        const std::string_view number = trimmed(share.substr(0, mark));
        if (mark != share.npos && (number == "*" || parseNumber<std::size_t>(number))) {
            count = parseNumber<std::size_t>(number).value_or(cells.size());
            share.remove_prefix(mark + 1);
        }
        if (const std::optional<char32_t> glyph = likeliest(share, outcome))
            changeSome(cells, count, *glyph);
    }
}

template <typename Change>
Rewrite applyRules(std::span<std::u32string> rows, std::string_view header, const Change& change) {
    Rewrite outcome = Rewrite::Exact;
    for (const std::string_view text : split(header, ',')) {
        if (const GlyphRule rule = glyphRuleOf(text); !rule.glyphs.empty())
            change(cellsWith(rows, rule.glyphs), rule.value, outcome);
        else if (!trimmed(text).empty())
            outcome = Rewrite::Unreadable;
    }
    return outcome;
}

} // namespace

GlyphRule glyphRuleOf(std::string_view text) {
    text = trimmed(text);
    const std::size_t mark = text.find_first_of(":=", 1);
    if (mark == text.npos)
        return {};
    GlyphRule rule{fromUtf8(text.substr(0, mark)), trimmed(text.substr(mark + 1))};
    std::erase(rule.glyphs, U' ');
    return rule;
}

Rewrite substitute(std::span<std::u32string> rows, std::string_view header) {
    return applyRules(rows, header,
                      [](std::vector<char32_t*> cells, std::string_view value, Rewrite& outcome) {
                          if (const std::optional<char32_t> glyph = likeliest(value, outcome))
                              changeSome(cells, cells.size(), *glyph);
                      });
}

Rewrite substituteCounted(std::span<std::u32string> rows, std::string_view header) {
    return std::max(Rewrite::Chosen, applyRules(rows, header, changeShares));
}

} // namespace yendor
